// libclang, of whichever version this machine has. It is opened at run time, as only counting OpenCL C needs it.
#pragma once

#include <clang-c/Index.h>
#include <string>
#include <vector>

namespace queuescope::instrument {

// clang-format off
#define QUEUESCOPE_LIBCLANG(X) \
    X(createIndex) X(parseTranslationUnit2) X(getTranslationUnitCursor) X(visitChildren) X(getNumDiagnostics) \
    X(getDiagnostic) X(getDiagnosticSeverity) X(getDiagnosticSpelling) X(getDiagnosticLocation) X(getCString) \
    X(disposeString) X(getCursorSpelling) X(getCursorExtent) X(getCursorLocation) X(getRangeStart) X(getRangeEnd) \
    X(getFileLocation) X(getFileName) X(getCursorType) X(getCanonicalType) X(getPointeeType) X(getElementType) \
    X(getNumElements) X(getAddressSpace) X(Type_getSizeOf) X(getCursorReferenced) X(Cursor_Evaluate) \
    X(isConstQualifiedType) X(isExpression) X(Cursor_hasVarDeclGlobalStorage) X(EvalResult_getAsLongLong) \
    X(Type_getAlignOf)
// clang-format on

struct LibClang {
#define MEMBER(name) decltype(&clang_##name) name = nullptr;
    QUEUESCOPE_LIBCLANG(MEMBER)
#undef MEMBER
};

/// Returns libclang's functions. Throws a Refusal if the library is missing.
[[nodiscard]] const LibClang& clang();

[[nodiscard]] std::string textOf(CXString text);
[[nodiscard]] std::vector<CXCursor> childrenOf(CXCursor cursor);
/// Returns the offset in the parsed text, or npos for a place outside it.
[[nodiscard]] std::size_t offsetOf(CXSourceLocation location);

struct ParseError {
    std::size_t offset;
    std::string message;
};

/// Parses the text and returns its declarations, or throws the first ParseError. Nothing is ever freed, as a process
/// serves one request.
[[nodiscard]] std::vector<CXCursor> parseOpenCl(const std::string& text, std::vector<std::string> arguments);

} // namespace queuescope::instrument
