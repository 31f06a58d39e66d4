#include "model/text.h"

#include <QCoreApplication>

namespace queuescope {

namespace {

thread_local int englishScopes = 0;

} // namespace

QString Text::tr(const char* text, const char* disambiguation, int count)
{
    return englishScopes > 0 ? QString::fromUtf8(text)
                             : QCoreApplication::translate("queuescope::Text", text, disambiguation, count);
}

QLocale Text::locale()
{
    return englishScopes > 0 ? QLocale::c() : QLocale();
}

bool Text::isForScripts()
{
    return englishScopes > 0;
}

InEnglish::InEnglish()
{
    ++englishScopes;
}

InEnglish::~InEnglish()
{
    --englishScopes;
}

InUsersLanguage::InUsersLanguage() : m_suspendedScopes(std::exchange(englishScopes, 0)) {}

InUsersLanguage::~InUsersLanguage()
{
    englishScopes = m_suspendedScopes;
}

} // namespace queuescope
