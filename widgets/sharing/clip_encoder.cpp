#include "widgets/sharing/clip_encoder.h"

#include <QImage>
#include <QScopeGuard>

#include <webp/encode.h>
#include <webp/mux.h>

namespace echelon {

QByteArray encodeClipFrame(const QImage& frame)
{
    // Below this, thin coloured lines smear on the dark ground.
    constexpr float quality = 75;
    constexpr int effort = 1; // 0 to 6

    WebPConfig config;
    WebPPicture picture;
    if (!WebPConfigPreset(&config, WEBP_PRESET_DRAWING, quality) || !WebPPictureInit(&picture))
        return {};
    const auto freePicture = qScopeGuard([&] { WebPPictureFree(&picture); });
    config.method = effort;
    picture.width = frame.width();
    picture.height = frame.height();
    QByteArray bytes;
    picture.custom_ptr = &bytes;
    picture.writer = [](const std::uint8_t* data, std::size_t size, const WebPPicture* written) {
        static_cast<QByteArray*>(written->custom_ptr)
            ->append(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
        return 1;
    };
    const bool isEncoded =
        WebPPictureImportBGRX(&picture, frame.constBits(), static_cast<int>(frame.bytesPerLine())) &&
        WebPEncode(&config, &picture);
    return isEncoded ? bytes : QByteArray();
}

QByteArray assembleClip(std::span<const QByteArray> frames, int frameMilliseconds)
{
    constexpr int closingPause = 1000; // ms

    WebPMux* mux = WebPMuxNew();
    const auto freeMux = qScopeGuard([&] { WebPMuxDelete(mux); });
    for (const QByteArray& bytes : frames) {
        WebPMuxFrameInfo frame{};
        frame.bitstream = {reinterpret_cast<const std::uint8_t*>(bytes.constData()),
                           static_cast<std::size_t>(bytes.size())};
        frame.duration = frameMilliseconds + (&bytes == &frames.back() ? closingPause : 0);
        frame.id = WEBP_CHUNK_ANMF;
        if (WebPMuxPushFrame(mux, &frame, 0) != WEBP_MUX_OK)
            return {};
    }
    const WebPMuxAnimParams endless{};
    WebPData data{};
    if (WebPMuxSetAnimationParams(mux, &endless) != WEBP_MUX_OK || WebPMuxAssemble(mux, &data) != WEBP_MUX_OK)
        return {};
    QByteArray clip(reinterpret_cast<const char*>(data.bytes), static_cast<qsizetype>(data.size));
    WebPDataClear(&data);
    return clip;
}

} // namespace echelon
