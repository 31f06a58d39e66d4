// The text of one document, and what can be read from it: the code that was left out, and the functions.
#pragma once

#include "model/source/line_map.h"
#include "model/source/source_functions.h"
#include "model/store/catalogue/catalogue.h"

#include <set>

namespace queuescope {

class ShownSource {
public:
    /// All of this is in rows as they are shown.
    struct Rows {
        QString text;
        LineMap map;
        std::set<int> leftOut;
        std::vector<SourceFunction> functions; ///< Those that were left out are not among them.
    };

    ShownSource() = default;
    /// The text's lines must end in LF. `program` and `file` are as for leftOutLines().
    ShownSource(const Catalogue& catalogue, ProgramId program, SourceFileId file, QString text);

    [[nodiscard]] bool isPython() const { return m_isPython; }
    [[nodiscard]] bool looksGenerated() const;
    /// Returns the original text, in which the lines that were left out are empty.
    [[nodiscard]] QString compiledText() const;
    [[nodiscard]] Rows rows(bool isReformatted) const;

private:
    QString m_text;
    bool m_isPython = false;
    std::set<int> m_leftOut;
};

} // namespace queuescope
