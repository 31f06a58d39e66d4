// The colours that the Source view gives to each language.
#include "views/source/code_view.h"
#include "views/source/token_colours.h"

#include <QTest>
#include <QTextBlock>

using namespace queuescope;

namespace {

/// Returns each coloured part, after the first letter of its kind.
QStringList colouredParts(const CodeView& view)
{
    QStringList parts;
    for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.layout()->formats()) {
            for (const Token token : {Token::Comment, Token::String, Token::Directive, Token::Keyword, Token::Number}) {
                if (range.format.foreground().color() == colourOfToken(token, false))
                    parts << QString(" csdkn")[static_cast<int>(token)] +
                                 (' ' + block.text().mid(range.start, range.length));
            }
        }
    }
    return parts;
}

} // namespace

class HighlightersTest : public QObject {
    Q_OBJECT

private slots:
    void eachTextHasItsOwnLanguage()
    {
        CodeView view;
        view.showText("@cache\n"
                      "def f(int=7 // 2):  # if 'a'\n"
                      "    source = r\"\"\"\n"
                      "    # ''' \\\"\"\" for\n"
                      "    \"\"\" or '#' @ b'''x'''\n"
                      "    return",
                      CodeView::Syntax::Python);
        QCOMPARE(colouredParts(view),
                 (QStringList{"d @cache", "k def", "n 7", "n 2", "c # if 'a'", "s r\"\"\"", "s     # ''' \\\"\"\" for",
                              "s     \"\"\"", "k or", "s '#'", "s b'''x'''", "k return"}));
        view.showText("#if 1\nint def; // a", CodeView::Syntax::C);
        QCOMPARE(colouredParts(view), (QStringList{"d #if", "n 1", "k int", "c // a"}));
    }
};

QTEST_MAIN(HighlightersTest)
#include "highlighters_test.moc"
