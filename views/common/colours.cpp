#include "views/common/colours.h"

namespace queuescope {

Theme::Theme(const QPalette& palette)
    : background(palette.color(QPalette::Active, QPalette::Base)),
      text(palette.color(QPalette::Active, QPalette::Text)), faintText(mixed(text, background, 0.42F)),
      line(mixed(text, background, 0.87F)), band(mixed(text, background, 0.955F)),
      accent(palette.color(QPalette::Active, QPalette::Highlight)),
      problem(background.lightness() < 128 ? 0xFF8A50 : 0xC44A00)
{
}

QColor mixed(const QColor& from, const QColor& to, float share)
{
    const QRgb one = from.rgb();
    const QRgb other = to.rgb();
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(static_cast<float>(channel(one)) + static_cast<float>(channel(other) - channel(one)) * share);
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

QColor withAlpha(QColor colour, float alpha)
{
    colour.setAlphaF(alpha);
    return colour;
}

QColor textColourOn(const QColor& fill)
{
    return 0.299F * fill.redF() + 0.587F * fill.greenF() + 0.114F * fill.blueF() > 0.53F ? QColor(0x14181F)
                                                                                         : QColor(Qt::white);
}

QColor colourOf(Rgb colour)
{
    return static_cast<QRgb>(colour);
}

QColor colourOf(Meaning meaning)
{
    return colourOf(rgbOf(meaning));
}

QColor colourOf(wire::ThreadState state)
{
    const Meaning meaning = meaningOf(state);
    return withAlpha(colourOf(meaning), meaning == Meaning::Waiting ? 0.35F : 1);
}

EventColours::EventColours(const Catalogue& catalogue) : m_kernels(kernelHuesOf(catalogue))
{
    for (const Task& task : catalogue.tasks)
        m_tasks.push_back(task.activity == Activity::Kernel ? ofKernel(task.name) : colourOf(meaningOf(task.activity)));
    for (const ApiFunction& function : catalogue.functions)
        m_functions.push_back(colourOf(meaningOf(function.role)));
}

QColor EventColours::ofKernel(const QString& name) const
{
    const auto found = m_kernels.find(name);
    return found == m_kernels.end() ? QColor() : colourOf(*found);
}

QColor EventColours::of(TaskId task) const
{
    return task.number - 1 < m_tasks.size() ? m_tasks[task.number - 1] : colourOf(Meaning::OtherCall);
}

QColor EventColours::of(FunctionId function) const
{
    return function.number - 1 < m_functions.size() ? m_functions[function.number - 1] : colourOf(Meaning::OtherCall);
}

} // namespace queuescope
