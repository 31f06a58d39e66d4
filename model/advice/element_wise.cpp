#include "model/advice/element_wise.h"

#include <QRegularExpression>
#include <QSet>

namespace queuescope::advice {

namespace {

QString bodyOf(QString source, const QString& kernel)
{
    static const QRegularExpression comments(R"(//[^\n]*|/\*.*?\*/)", QRegularExpression::DotMatchesEverythingOption);
    source.remove(comments);
    const QRegularExpression head(R"(\bvoid\s+)" + QRegularExpression::escape(kernel) + R"(\s*\([^{;]*\{)");
    const qsizetype start = head.match(source).capturedEnd();
    int depth = 1;
    for (qsizetype end = start; start >= 0 && end < source.size(); ++end) {
        if (source[end] == '{')
            ++depth;
        else if (source[end] == '}' && --depth == 0)
            return source.mid(start, end - start);
    }
    return {};
}

} // namespace

bool isElementWise(const QString& source, const QString& kernel)
{
    static const QRegularExpression cooperation(R"(barrier|atom(ic)?_|_group_(reduce|scan|broadcast)|\b(__)?local\b)");
    static const QRegularExpression subscript(R"(\[\s*([^\]]*?)\s*\])");
    static const QRegularExpression plainIndex(R"(^([A-Za-z_]\w*|get_global_id\(0\))$)");
    const QString body = bodyOf(source, kernel);
    QSet<QString> indices;
    for (const QRegularExpressionMatch& match : subscript.globalMatch(body))
        indices.insert(match.captured(1));
    return indices.size() == 1 && plainIndex.match(*indices.begin()).hasMatch() && !body.contains(cooperation);
}

} // namespace queuescope::advice
