#include "widgets/sharing/picture_file.h"

#include "core/io/files.h"
#include "widgets/sharing/picture.h"
#include "widgets/sharing/picture_format.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QScreen>
#include <QSvgGenerator>

namespace echelon {
namespace {

void paintOn(QPaintDevice& device, const Picture& picture)
{
    QPainter painter(&device);
    picture.paint(painter);
}

QByteArray pngOf(const Picture& picture)
{
    constexpr int pixelRatio = 2;

    QImage image(picture.size() * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    paintOn(image, picture);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray svgOf(const Picture& picture)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    // Text is measured for the screen.
    svg.setResolution(qRound(QGuiApplication::primaryScreen()->logicalDotsPerInch()));
    svg.setSize(picture.size());
    svg.setViewBox(QRect(QPoint(), picture.size()));
    svg.setTitle(QStringLiteral("Echelon"));
    svg.setDescription(Picture::tr("A formation for Deep Battle Formations"));
    paintOn(svg, picture);

    // Qt escapes markup in names, but passes on control characters, which XML forbids.
    QByteArray bytes = buffer.data();
    std::ranges::replace_if(
        bytes, [](uchar byte) { return byte < ' ' && byte != '\n'; }, ' ');
    return bytes;
}

} // namespace

void savePicture(const Picture& picture, const QString& path)
{
    const auto format = pictureFormatOf(path);
    if (!format)
        throw FileError({.file = path, .cause = Picture::tr("expected a name that ends in .png or .svg")});
    Files::write(path, format == PictureFormat::Png ? pngOf(picture) : svgOf(picture));
}

} // namespace echelon
