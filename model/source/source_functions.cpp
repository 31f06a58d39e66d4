#include "model/source/source_functions.h"

#include <QRegularExpression>

namespace queuescope {
namespace {

/// Holds what has been read of one declaration outside of functions.
struct Declaration {
    QString word; ///< This is the latest name, with its qualifiers, if the latest token ended one.
    const CToken* wordStart = nullptr;
    QString name; ///< It is set once a name has been followed by parameters.
    const CToken* nameStart = nullptr;
    int parentheses = 0;
    int braces = 0;
    bool hasValue = false;        ///< An equals sign has been read.
    bool hasInitialisers = false; ///< A constructor's colon has been read.
    bool isInBody = false;

    bool operator==(const Declaration&) const = default;
};

bool takesArgumentsButIsNoFunction(const QString& word)
{
    static const QStringList words{"__attribute__", "__declspec", "__launch_bounds__",
                                   "alignas",       "decltype",   "noexcept",
                                   "requires",      "throw",      "if",
                                   "for",           "while",      "switch"};
    return words.contains(word);
}

void readOutsideParentheses(const CToken& token, Declaration& declaration)
{
    static const QStringList scopeWords{"namespace", "class", "struct", "union", "enum", "extern"};
    static const QRegularExpression operatorName(R"(\boperator\W*$)");
    const QString text = token.text.toString();
    const QString word = std::exchange(declaration.word, QString());
    const bool continuesWord = word.endsWith("::") || word.endsWith('~') || text == "::" ||
                               (word.contains(operatorName) && text != "(" && text != ";");
    if (continuesWord) {
        declaration.word = word + text;
        if (!declaration.wordStart)
            declaration.wordStart = &token;
    } else if (scopeWords.contains(text)) {
        declaration.name.clear();
        declaration.hasInitialisers = false;
    } else if (token.kind == CToken::Kind::Word || text == "~") {
        declaration.word = text;
        declaration.wordStart = &token;
    } else if (text == "(") {
        ++declaration.parentheses;
        if (!word.isEmpty() && !declaration.hasInitialisers && !takesArgumentsButIsNoFunction(word)) {
            declaration.name = word.endsWith("operator") ? word + "()" : word;
            declaration.nameStart = declaration.wordStart;
        }
    } else if (text == "=" || text == ">") {
        // The equals sign of a template's default argument is followed by an angle bracket.
        declaration.hasValue = text == "=";
    } else if (text == ":") {
        declaration.hasInitialisers = !declaration.name.isEmpty();
    } else if (text == "{" && (declaration.hasValue || !declaration.name.isEmpty())) {
        declaration.braces = 1;
        declaration.isInBody = !declaration.hasValue && (!declaration.hasInitialisers || word.isEmpty());
    } else if (text == "{" || text == "}" || text == ";") {
        declaration = {};
    }
}

/// Returns the code without its comments, and with parentheses in place of each string.
QString barePythonOf(const QString& text)
{
    static const QRegularExpression noCode(
        R"re(#[^\n]*|("""|''')(?s:\\.|[^\\])*?\1|"(?:\\(?s:.)|[^"\\\n])*+"|'(?:\\(?s:.)|[^'\\\n])*+')re");
    QString code;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : noCode.globalMatch(text)) {
        code += QStringView(text).sliced(end, match.capturedStart() - end);
        // The parentheses make the lines of a long string continue their statement.
        if (!match.capturedView().startsWith('#'))
            code += '(' + QString(match.capturedView().count(u'\n'), '\n') + ')';
        end = match.capturedEnd();
    }
    return code + text.sliced(end);
}

} // namespace

std::vector<SourceFunction> cFunctionsIn(const QString& text)
{
    std::vector<SourceFunction> functions;
    Declaration declaration;
    BranchStates<Declaration> branches;
    for (const CToken& token : cTokensOf(text)) {
        if (token.kind == CToken::Kind::Directive) {
            branches.follow(Directive(token), declaration);
        } else if (declaration.braces > 0) {
            declaration.braces += static_cast<int>(token.text == u"{") - static_cast<int>(token.text == u"}");
            if (declaration.braces > 0 || !declaration.isInBody)
                continue;
            const CToken& first = *declaration.nameStart;
            // Each branch of an #if may end the same function.
            if (!functions.empty() && functions.back().lines.first == first.lines.first &&
                functions.back().name == declaration.name)
                functions.pop_back();
            functions.push_back({declaration.name,
                                 {first.lines.first, token.lines.last},
                                 first.text.data() - text.data(),
                                 token.text.data() + 1 - text.data()});
            declaration = {};
        } else if (declaration.parentheses > 0) {
            declaration.parentheses += static_cast<int>(token.text == u"(") - static_cast<int>(token.text == u")");
        } else if (token.kind != CToken::Kind::Comment) {
            readOutsideParentheses(token, declaration);
        }
    }
    return functions;
}

std::vector<SourceFunction> pythonFunctionsIn(const QString& text)
{
    static const QRegularExpression statement(R"(^(\s*)(?:(class|(?:async\s+)?def)\s+(\w+)|\S))",
                                              QRegularExpression::UseUnicodePropertiesOption);
    struct Scope {
        qsizetype indentation;
        QString name;
        std::optional<std::size_t> function;
    };
    std::vector<SourceFunction> functions;
    std::vector<Scope> scopes;
    qsizetype brackets = 0;
    bool continues = false;
    int number = 0;
    for (const QString& line : barePythonOf(text).split('\n')) {
        ++number;
        const QRegularExpressionMatch match = statement.match(line);
        if (!match.hasMatch())
            continue;
        while (!continues && !scopes.empty() && scopes.back().indentation >= match.capturedLength(1))
            scopes.pop_back();
        if (match.hasCaptured(3)) {
            const QString prefix = scopes.empty() ? QString() : scopes.back().name + '.';
            scopes.push_back({match.capturedLength(1), prefix + match.captured(3)});
            if (match.captured(2) != "class") {
                scopes.back().function = functions.size();
                functions.push_back({scopes.back().name, {number, number}});
            }
        }
        for (const Scope& scope : scopes) {
            if (scope.function)
                functions[*scope.function].lines.last = number;
        }
        for (const QChar letter : line)
            brackets += static_cast<int>(QStringView(u"([{").contains(letter)) -
                        static_cast<int>(QStringView(u")]}").contains(letter));
        continues = brackets > 0 || line.endsWith('\\');
    }
    return functions;
}

} // namespace queuescope
