#include "app/editor/example_actions.h"

#include "app/editor/file_actions.h"
#include "widgets/document/document.h"
#include "widgets/document/notice_bar.h"
#include "widgets/preview/playback.h"

namespace echelon {
namespace {

ScenarioChoice choiceThatShows(Lesson lesson, const Design& design)
{
    switch (lesson) {
    case Lesson::Tightness:
        return ownScenarioChoice(design, 0);
    case Lesson::EscortRoles:
        return choiceOf(Manoeuvre::Contact);
    case Lesson::Tuning:
    case Lesson::ClassSlots:
        break;
    }
    return choiceOf(Manoeuvre::WingCycle);
}

} // namespace

ExampleActions::ExampleActions(Document& document, FileActions& files, Playback& playback, NoticeBar& bar,
                               QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_files(files)
    , m_playback(playback)
    , m_bar(bar)
{
    MenuSection menu = files.exampleMenu();
    menu.add({"file.example", tr("A &Whole Fleet")}, [this] { open(exampleDesign()); });
    for (const Lesson lesson : allOf<Lesson>()) {
        menu.add({"file.example." + QByteArray::fromStdString(std::string(keyOf(lesson))), titleOf(lesson)},
                 [this, lesson] { teach(lesson); });
    }
    connect(&document, &Document::replaced, &bar, &QWidget::hide);
}

QString ExampleActions::titleOf(Lesson lesson)
{
    switch (lesson) {
    case Lesson::Tightness:
        return tr("T&ightness Under Fire");
    case Lesson::EscortRoles:
        return tr("&Escort Roles");
    case Lesson::Tuning:
        return tr("A Switch That Needs &Tuning");
    case Lesson::ClassSlots:
        return tr("Class Sl&ots for Any Fleet");
    }
    return {};
}

QString ExampleActions::pointOf(Lesson lesson)
{
    switch (lesson) {
    case Lesson::Tightness:
        return tr(
            "Three identical ships want to chase the enemy. Defend is lured away, Hold strays a little, "
            "and Lock barely moves.");
    case Lesson::EscortRoles:
        return tr(
            "Guards keep station, the Support goes forward to fire, and the Brawler falls back to vent.");
    case Lesson::Tuning:
        return tr(
            "These ships cross paths and collide when you switch wings. Tune the design to untangle them.");
    case Lesson::ClassSlots:
        return tr("These slots ask for a size and name no ship, so the same wings fit any fleet.");
    }
    return {};
}

bool ExampleActions::open(Design design)
{
    if (!m_files.mayDiscard())
        return false;
    m_document.startAfresh(std::move(design));
    m_playback.setPlaying(true);
    return true;
}

void ExampleActions::teach(Lesson lesson)
{
    if (!open(lessonDesign(lesson)))
        return;
    m_playback.setChoice(choiceThatShows(lesson, m_document.design()));
    m_bar.post(NoticeBar::Tone::Hint, pointOf(lesson));
}

} // namespace echelon
