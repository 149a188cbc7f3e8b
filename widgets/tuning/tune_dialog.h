#pragma once

#include "core/planning/tuner.h"
#include "widgets/jobs/job.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QStackedWidget;

namespace echelon {

class ShipArt;

/// Sets the limits, runs the tuner, and shows what it found. It never changes the document.
class TuneDialog : public QDialog {
    Q_OBJECT

public:
    /// The design must be fit to tune. The player edits the limits of `options` in place.
    TuneDialog(Design design, TuningOptions& options, const ShipArt& art, QWidget& window);

    /// The design with the pins that the player has set.
    const Design& pinned() const { return m_given; }
    /// Good once the dialog is accepted.
    const Design& tuned() const { return m_tuned; }

private:
    enum class Stage : std::uint8_t { Limits, Search, Result };

    QLayout* createFooter();
    void enter(Stage stage, const QString& status = {});
    void search();
    void showProgress(const TuningProgress& progress);
    void showResult(const Tuning& tuning);

    Design m_given;
    const TuningOptions& m_options;
    const ShipArt& m_art;
    Design m_tuned;
    QStackedWidget* m_pages;
    QProgressBar* m_progress;
    QLabel* m_status;
    QPushButton* m_start;
    QPushButton* m_stop;
    QPushButton* m_back;
    QPushButton* m_accept;
    Job m_job;
};

} // namespace echelon
