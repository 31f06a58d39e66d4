#include "app/gui/pictures.h"

#include "app/gui/pdf/view_pdf.h"
#include "model/export/output_file.h"

#include <QPainter>
#include <QSvgGenerator>
#include <QWidget>

namespace queuescope {

namespace {

void drawOn(QPaintDevice& device, QWidget& view)
{
    QPainter painter(&device);
    painter.fillRect(view.rect(), view.palette().window());
    view.render(&painter);
}

} // namespace

QImage pictureOf(QWidget& view, double scale)
{
    QImage picture(view.size() * scale, QImage::Format_RGB32);
    picture.setDevicePixelRatio(scale);
    drawOn(picture, view);
    return picture;
}

void savePicture(QWidget& view, PictureFormat format, const QString& path)
{
    if (format == PictureFormat::Pdf) {
        savePdf(view, path);
        return;
    }
    writeFile(path, [&](QIODevice& file) {
        if (format == PictureFormat::Svg) {
            QSvgGenerator svg;
            svg.setOutputDevice(&file);
            svg.setResolution(view.logicalDpiX());
            svg.setSize(view.size());
            svg.setViewBox(view.rect());
            svg.setTitle("Queuescope");
            drawOn(svg, view);
        } else if (!pictureOf(view, format == PictureFormat::DoublePng ? 2 : 1).save(&file, "PNG")) {
            throw WriteFailed();
        }
    });
}

} // namespace queuescope
