#include "widgets/cover/heat_map.h"

#include "widgets/preview/camera.h"
#include "widgets/style/theme.h"

namespace echelon {

QRgb heatColour(MapKind kind, double share)
{
    using Ramp = std::array<QRgb, 5>;
    const QRgb space = theme::space.rgb();
    const EnumTable<MapKind, Ramp> ramps{
        Ramp{space, 0x1d1e48, 0x53265f, 0xa23c55, 0xe8873f},
        Ramp{space, 0x152c50, 0x1d4a80, 0x2f73b0, 0x6cb0e0},
        Ramp{space, 0x12383c, 0x185a54, 0x27846a, 0x62bd88},
    };
    const Ramp& ramp = ramps[kind];
    const double along = std::clamp(share, 0.0, 1.0) * static_cast<double>(ramp.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(along), ramp.size() - 2);
    const auto mixed = [&](int (*channel)(QRgb)) {
        return qRound(
            std::lerp(channel(ramp[stop]), channel(ramp[stop + 1]), along - static_cast<double>(stop)));
    };
    return qRgb(mixed(qRed), mixed(qGreen), mixed(qBlue));
}

HeatMap heatMap(const Cover& cover, MapKind kind, const Camera& camera, double fullFire)
{
    // The samples get coarser as the view or the wing grows, so that a drag keeps its frame rate.
    constexpr double shipSamples = 600'000;
    constexpr double finest = 1.5; // px
    constexpr int shades = 256;

    const double pixels = camera.size.width() * camera.size.height();
    const double side = std::max(finest, std::sqrt(pixels * std::max(10, cover.size()) / shipSamples));
    const MapArea area{.first = camera.toWorld({side / 2, side / 2}),
                       .pitch = side / camera.scale,
                       .columns = static_cast<int>(camera.size.width() / side) + 1,
                       .rows = static_cast<int>(camera.size.height() / side) + 1};
    const std::vector<float> fire = fireMap(cover, kind, area);
    HeatMap map{QImage(area.columns, area.rows, QImage::Format_RGB32),
                {0, 0, area.columns * side, area.rows * side},
                fullFire > 0 ? fullFire : std::max(1.0F, *std::ranges::max_element(fire))};

    std::array<QRgb, shades> colours{};
    for (int shade = 0; shade < shades; ++shade)
        colours[shade] = heatColour(kind, std::sqrt(shade / (shades - 1.0)));
    const auto perShade = static_cast<float>((shades - 1) / map.fullFire);
    std::ranges::transform(fire, reinterpret_cast<QRgb*>(map.image.bits()), [&](float damage) {
        return colours[static_cast<int>(std::min(std::ceil(damage * perShade), shades - 1.0F))];
    });
    return map;
}

} // namespace echelon
