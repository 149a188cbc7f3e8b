#pragma once

// The flux, from 0 to 1, at which escorts change state.
namespace echelon {

constexpr double supportFluxLimit = 0.65;
constexpr double brawlerFluxLimit = 0.9;
constexpr double brawlerHardFluxLimit = 0.8;
constexpr double recoveredFlux = 0.3;

} // namespace echelon
