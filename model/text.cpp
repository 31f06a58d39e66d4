#include "model/text.h"

#include <QCoreApplication>

namespace queuescope {

QString Text::tr(const char* text, const char* disambiguation, int count)
{
    return QCoreApplication::translate("queuescope::Text", text, disambiguation, count);
}

} // namespace queuescope
