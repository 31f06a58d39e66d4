#include "app/replay/macros.h"

#include "model/text.h"

#include <QRegularExpression>

namespace queuescope {
namespace {

/// Matches a #define without parameters, up to a comment. Its first group ends with the name.
QRegularExpression definitionOf(const QString& name)
{
    return QRegularExpression(R"(^([ \t]*#[ \t]*define[ \t]+)" + name + R"()(?![\w(])(?:\\\r?\n|(?!/[/*])[^\r\n])*+)",
                              QRegularExpression::MultilineOption);
}

/// As Latin-1, the bytes of any encoding come through unchanged.
void replaceIn(std::string& text, const QRegularExpression& pattern, const QString& replacement)
{
    text = QString::fromLatin1(text).replace(pattern, replacement).toLatin1().toStdString();
}

} // namespace

void setMacro(wire::CapturedLaunch& launch, const QString& name, const QString& value)
{
    const QRegularExpression option(R"((^|\s)-D\s*)" + name + R"((=("[^"]*"|\S)*+)?(?=\s|$))");
    for (wire::CapturedUnit& unit : launch.units) {
        if (unit.kind != wire::CodeKind::Source)
            continue;
        replaceIn(unit.options, option, {});
        unit.options += QString(" -D%1=%2").arg(name, value).toStdString();
        replaceIn(unit.code, definitionOf(name), "\\1 " + value + ' ');
        for (wire::EmbeddedHeader& header : unit.headers)
            replaceIn(header.text, definitionOf(name), "\\1 " + value + ' ');
    }
}

QString remarkOnMacro(const wire::CapturedLaunch& launch, const QString& name)
{
    const QString source = QString::fromStdString(wire::summaryOf(launch).source);
    const QRegularExpressionMatch definition = definitionOf(name).match(source);
    const QString before = source.left(definition.capturedStart());
    const QRegularExpression guard(R"((#\s*ifn?def\s+|defined\s*\(?\s*))" + name + R"(\b)");
    if (definition.hasMatch() && !before.contains(guard)) {
        return Text::tr("The source defines %1 itself, on line %2, so a -D would not change it. Each variant changes "
                        "that line instead.")
            .arg(name)
            .arg(before.count('\n') + 1);
    }
    QString everything;
    for (const wire::CapturedUnit& unit : launch.units) {
        everything += QString::fromStdString(unit.code + '\n');
        for (const wire::EmbeddedHeader& header : unit.headers)
            everything += QString::fromStdString(header.text + '\n');
    }
    if (everything.contains(QRegularExpression(R"(\b)" + name + R"(\b)")))
        return {};
    return Text::tr("%1 is not in the source, so it changes the code only if an included file or an option uses it.")
        .arg(name);
}

} // namespace queuescope
