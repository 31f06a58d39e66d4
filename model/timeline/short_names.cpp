#include "model/timeline/short_names.h"

#include <QRegularExpression>

namespace queuescope {
namespace {

/// Returns the program's part of the name of a kernel that the SYCL library has wrapped.
QString unwrapped(const QString& name)
{
    static const QRegularExpression wrapper(R"(^sycl::[\w:]*__pf_kernel_wrapper<(.+?) ?>$)");
    static const QRegularExpression commandGroup(
        R"([<\s]((?!sycl::)[\w:]+(<[^()]*?>)?[\w:]*(\([^()]*\))?( const)?::\{lambda\([^()]*handler&\)#\d+\}))");
    if (const QRegularExpressionMatch match = wrapper.match(name); match.hasMatch())
        return match.captured(1);
    const QRegularExpressionMatch match =
        name.startsWith("sycl::") ? commandGroup.match(name) : QRegularExpressionMatch();
    return match.hasMatch() ? match.captured(1) : name;
}

/// Returns the parts between the scope operators, without arguments, lambdas and their call operators.
QStringList scopesOf(const QString& name)
{
    QString bare;
    int depth = 0;
    for (const QChar character : name) {
        if (QStringView(u"<({").contains(character))
            ++depth;
        else if (depth == 0)
            bare += character;
        else if (QStringView(u">)}").contains(character))
            --depth;
    }
    static const QRegularExpression callOperator(R"(::operator(?=::| |$))");
    static const QRegularExpression emptyScope(R"((::)+(?= |$))");
    return bare.remove(" const").remove(callOperator).remove(emptyScope).split("::", Qt::SkipEmptyParts);
}

} // namespace

QStringList shorterFormsOf(const QString& name)
{
    if (!name.contains("::"))
        return {};
    static const QRegularExpression leadingWords(R"(^[^<({]*? (?=[^ ]*(::|<)))");
    const QString words = leadingWords.match(name.left(name.indexOf("::") + 2)).captured();
    const QString own = unwrapped(name.mid(words.size()));
    QStringList scopes = scopesOf(own);
    if (scopes.isEmpty())
        return {};
    // Only their numbers tell apart the unnamed kernels of one function.
    static const QRegularExpression lambda(R"(\)(#\d+)\})");
    if (const QString number = lambda.match(own).captured(1); own.endsWith('}') && !number.isEmpty() && number != "#1")
        scopes.back() += ' ' + number;
    return {words + scopes.join("::"), words + scopes.back()};
}

} // namespace queuescope
