// A view as a picture.
#pragma once

#include <QImage>

class QWidget;

namespace queuescope {

enum class PictureFormat { Png, DoublePng, Svg, Pdf };

[[nodiscard]] QImage pictureOf(QWidget& view, double scale);
/// Saves a picture of the view as it looks, or a PDF of all its content. On failure it throws with the cause, and
/// leaves no file.
void savePicture(QWidget& view, PictureFormat format, const QString& path);

} // namespace queuescope
