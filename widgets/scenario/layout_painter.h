#pragma once

class QPainter;
class QString;

namespace echelon {

struct Frame;
struct Scenario;
struct ScenarioPart;

/// Where everything starts, second waves included, and the routes.
void paintLayout(QPainter& painter, const Frame& frame, const Scenario& scenario, const ScenarioPart& chosen);
/// A line of advice along the foot of the view.
void paintAdvice(QPainter& painter, const Frame& frame, const QString& advice);

} // namespace echelon
