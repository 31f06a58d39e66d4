#include "model/reports/versions/text_difference.h"

#include <QHash>
#include <QRegularExpression>

namespace queuescope {
namespace {

constexpr qsizetype mostLinePairs = qsizetype{8000} * 8000;
constexpr qsizetype mostWordPairs = qsizetype{500} * 500;

/// Holds an index into each of two sequences.
struct Indices {
    qsizetype a = 0;
    qsizetype b = 0;
};

/// Returns the matches between `from` and `to` that keep their order and have the greatest sum of scores. A score of 0
/// forbids a match. This is the textbook's longest common subsequence, with weights. It returns nothing if there are
/// more than `limit` pairs to score.
template <typename Score>
std::optional<std::vector<Indices>> bestMatches(Indices from, Indices to, qsizetype limit, Score scoreOf)
{
    enum class Step : std::uint8_t { Match, SkipA, SkipB };
    const qsizetype rows = to.a - from.a;
    const qsizetype columns = to.b - from.b;
    if (rows * columns > limit)
        return std::nullopt;
    std::vector<Step> steps(rows * columns);
    std::vector<double> below(columns + 1);
    std::vector<double> best(columns + 1);
    for (qsizetype row = rows - 1; row >= 0; --row) {
        for (qsizetype column = columns - 1; column >= 0; --column) {
            Step& step = steps[row * columns + column];
            step = below[column] >= best[column + 1] ? Step::SkipA : Step::SkipB;
            best[column] = std::max(below[column], best[column + 1]);
            const double score = scoreOf(from.a + row, from.b + column);
            if (score > 0 && score + below[column + 1] >= best[column]) {
                step = Step::Match;
                best[column] = score + below[column + 1];
            }
        }
        below.swap(best);
    }
    std::vector<Indices> matches;
    for (Indices at = from; at.a < to.a && at.b < to.b;) {
        const Step step = steps[(at.a - from.a) * columns + at.b - from.b];
        if (step == Step::Match)
            matches.push_back(at);
        if (step != Step::SkipB)
            ++at.a;
        if (step != Step::SkipA)
            ++at.b;
    }
    return matches;
}

/// Splits a line into names, numbers and single other characters.
std::vector<QStringView> wordsOf(const QString& line)
{
    static const QRegularExpression word(R"(\w+|\S)", QRegularExpression::UseUnicodePropertiesOption);
    std::vector<QStringView> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(line))
        words.push_back(QStringView(line).sliced(match.capturedStart(), match.capturedLength()));
    return words;
}

struct LineDigest {
    qsizetype number = 0;  ///< Lines that differ only in their spacing have the same number.
    bool hasNames = false; ///< Lines such as "}" are everywhere, so they say little about what belongs together.
    QStringView firstWord;
    std::vector<QStringView> sortedWords;
};

std::vector<LineDigest> digestsOf(const QStringList& lines, QHash<QString, qsizetype>& numbers)
{
    std::vector<LineDigest> digests;
    for (const QString& line : lines) {
        std::vector<QStringView> words = wordsOf(line);
        QString key;
        for (const QStringView word : words)
            key.append(word).append(' ');
        if (!numbers.contains(key))
            numbers.insert(key, numbers.size());
        const QStringView firstWord = words.empty() ? QStringView() : words.front();
        std::ranges::sort(words, std::less());
        const bool hasNames = std::ranges::any_of(key, [](QChar letter) { return letter.isLetterOrNumber(); });
        digests.push_back({numbers[key], hasNames, firstWord, std::move(words)});
    }
    return digests;
}

double lettersIn(const std::vector<QStringView>& words)
{
    qsizetype letters = 0;
    for (const QStringView word : words)
        letters += word.size();
    return static_cast<double>(letters);
}

/// Returns the share of their letters that two lines have in common, or 0 if that is under a half. The same first
/// word adds to it, as that is usually what a statement assigns to.
double likenessOf(const LineDigest& a, const LineDigest& b)
{
    constexpr double ofPunctuation = 0.2;
    constexpr double ofFirstWord = 0.15;
    if (!a.hasNames || !b.hasNames)
        return a.number == b.number ? ofPunctuation : 0;
    std::vector<QStringView> common;
    std::ranges::set_intersection(a.sortedWords, b.sortedWords, std::back_inserter(common), std::less());
    const double share = 2 * lettersIn(common) / (lettersIn(a.sortedWords) + lettersIn(b.sortedWords));
    const double likeness = a.firstWord == b.firstWord ? share + ofFirstWord : share;
    return likeness >= 0.5 ? likeness : 0;
}

class LineAligner {
public:
    LineAligner(const QStringList& a, const QStringList& b) : m_a(digestsOf(a, m_numbers)), m_b(digestsOf(b, m_numbers))
    {
    }

    TextDifference align()
    {
        while (m_next.a < std::ssize(m_a) && m_next.b < std::ssize(m_b) && areSame(m_next))
            addMatch(m_next);
        Indices end{std::ssize(m_a), std::ssize(m_b)};
        while (end.a > m_next.a && end.b > m_next.b && areSame({end.a - 1, end.b - 1}))
            end = {end.a - 1, end.b - 1};
        const auto isAnchor = [this](qsizetype a, qsizetype b) { return m_a[a].hasNames && areSame({a, b}); };
        for (const Indices anchor : matchesUpTo(end, mostLinePairs, isAnchor)) {
            addEditsUpTo(anchor);
            addMatch(anchor);
        }
        addEditsUpTo(end);
        while (m_next.a < std::ssize(m_a))
            addMatch(m_next);
        return std::move(m_difference);
    }

private:
    [[nodiscard]] bool areSame(Indices lines) const { return m_a[lines.a].number == m_b[lines.b].number; }

    template <typename Score>
    std::vector<Indices> matchesUpTo(Indices end, qsizetype limit, Score scoreOf)
    {
        const std::optional<std::vector<Indices>> matches = bestMatches(m_next, end, limit, scoreOf);
        if (!matches)
            m_difference.isCoarse = true;
        return matches.value_or(std::vector<Indices>());
    }

    void addMatch(Indices lines)
    {
        m_difference.lines.push_back({lines.a, lines.b, areSame(lines) ? LineEdit::None : LineEdit::Changed});
        m_next = {lines.a + 1, lines.b + 1};
    }

    void addEditsUpTo(Indices end)
    {
        const auto likeness = [this](qsizetype a, qsizetype b) { return likenessOf(m_a[a], m_b[b]); };
        for (const Indices match : matchesUpTo(end, mostWordPairs, likeness)) {
            addUnlikeLinesUpTo(match);
            addMatch(match);
        }
        addUnlikeLinesUpTo(end);
    }

    void addUnlikeLinesUpTo(Indices end)
    {
        if (end.a == m_next.a + 1 && end.b == m_next.b + 1 && m_a[m_next.a].hasNames && m_b[m_next.b].hasNames)
            addMatch(m_next);
        for (; m_next.a < end.a; ++m_next.a)
            m_difference.lines.push_back({m_next.a, {}, LineEdit::Removed});
        for (; m_next.b < end.b; ++m_next.b)
            m_difference.lines.push_back({{}, m_next.b, LineEdit::Added});
    }

    QHash<QString, qsizetype> m_numbers;
    std::vector<LineDigest> m_a;
    std::vector<LineDigest> m_b;
    Indices m_next;
    TextDifference m_difference;
};

/// Returns the runs of words that are not among the kept ones.
std::vector<TextSpan> spansWithout(const QString& line, const std::vector<QStringView>& words,
                                   const std::vector<Indices>& kept, qsizetype Indices::*side)
{
    std::vector<TextSpan> spans;
    qsizetype first = 0;
    const auto addUpTo = [&](qsizetype end) {
        if (first < end)
            spans.push_back(
                {words[first].begin() - QStringView(line).begin(), words[end - 1].end() - QStringView(line).begin()});
        first = end + 1;
    };
    for (const Indices& match : kept)
        addUpTo(match.*side);
    addUpTo(std::ssize(words));
    return spans;
}

} // namespace

TextDifference differenceOf(const QStringList& a, const QStringList& b)
{
    return LineAligner(a, b).align();
}

std::pair<std::vector<TextSpan>, std::vector<TextSpan>> changedWords(const QString& a, const QString& b)
{
    const std::vector<QStringView> ofA = wordsOf(a);
    const std::vector<QStringView> ofB = wordsOf(b);
    const auto areSame = [&](qsizetype one, qsizetype other) { return ofA[one] == ofB[other]; };
    const std::vector<Indices> kept =
        bestMatches({}, {std::ssize(ofA), std::ssize(ofB)}, mostWordPairs, areSame).value_or(std::vector<Indices>());
    return {spansWithout(a, ofA, kept, &Indices::a), spansWithout(b, ofB, kept, &Indices::b)};
}

} // namespace queuescope
