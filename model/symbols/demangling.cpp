#include "model/symbols/demangling.h"

#include "collector/names/kernel_names.h"

#include <QRegularExpression>

namespace queuescope {
namespace {

/// Returns the index of the bracket that matches the closing one at `close`, or -1.
qsizetype openingOf(const QString& text, qsizetype close, QChar opening)
{
    int depth = 0;
    for (qsizetype place = close; place >= 0; --place) {
        if (text[place] == text[close])
            ++depth;
        else if (text[place] == opening)
            --depth;
        if (depth == 0)
            return place;
    }
    return -1;
}

} // namespace

QString demangleKernelName(const QByteArray& name)
{
    return QString::fromStdString(names::fullNameOfKernel(name.toStdString()));
}

QByteArray scalarFunctionName(QByteArray symbol)
{
    // The vector function ABI puts "_ZGV", the instruction set, a mask, the width, the parameters and "_" in front. A
    // guard variable starts with the same four letters, so the whole prefix has to match.
    static const QRegularExpression vectorPrefix(R"(^_ZGV(_LLVM_|[a-zA-Y])[NM](\d+|x)[vulRLUsna\d]*_)");
    if (symbol.startsWith("_ZGV"))
        symbol.remove(0, vectorPrefix.match(QString::fromLatin1(symbol)).capturedLength());
    return symbol;
}

QString readableFunctionName(const char* symbol)
{
    const QByteArray name(symbol, static_cast<qsizetype>(std::strcspn(symbol, ".@")));
    const std::optional<std::string> demangled = names::demangled(name.toStdString());
    if (!demangled)
        return QString::fromUtf8(name.isEmpty() ? symbol : name.constData());
    QString text = QString::fromStdString(*demangled).remove("(anonymous namespace)::");
    if (const qsizetype close = text.lastIndexOf(')'); close > 0 && openingOf(text, close, '(') > 0)
        text.truncate(openingOf(text, close, '('));
    // Only a template's name has its return type in front.
    if (!text.endsWith('>') || text.contains("operator"))
        return text;
    int depth = 0;
    for (qsizetype place = text.size() - 1; place > 0; --place) {
        if (QStringView(u">)}").contains(text[place]))
            ++depth;
        else if (QStringView(u"<({").contains(text[place]))
            --depth;
        if (depth == 0 && text[place] == ' ')
            return text.mid(place + 1);
    }
    return text;
}

const QString& FunctionNames::of(const char* symbol)
{
    const auto [name, isNew] = m_names.try_emplace(symbol);
    if (isNew)
        name->second = readableFunctionName(symbol);
    return name->second;
}

} // namespace queuescope
