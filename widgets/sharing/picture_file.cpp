#include "widgets/sharing/picture_file.h"

#include "core/io/files.h"
#include "widgets/sharing/picture.h"
#include "widgets/sharing/picture_format.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QScreen>

#ifdef QT_SVG_LIB
#include <QSvgGenerator>
#endif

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

#ifdef QT_SVG_LIB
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

    // Qt escapes markup in names, but passes on the characters that XML forbids.
    QString text = QString::fromUtf8(buffer.data());
    std::ranges::replace_if(
        text, [](QChar letter) { return (letter < u' ' && letter != u'\n') || letter.unicode() >= 0xfffe; },
        QChar(u' '));
    return text.toUtf8();
}
#endif

} // namespace

void savePicture(const Picture& picture, const QString& path)
{
    const auto format = pictureFormatOf(path);
    if (!format)
        throw FileError({.file = path, .cause = wrongPictureSuffixText()});
#ifdef QT_SVG_LIB
    if (format == PictureFormat::Svg)
        return Files::write(path, svgOf(picture));
#endif
    Files::write(path, pngOf(picture));
}

} // namespace echelon
