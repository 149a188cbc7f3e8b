#pragma once

#include "core/io/built_in.h"

#include <QObject>

namespace echelon {

class Document;
class FileActions;
class NoticeBar;
class Playback;

/// The Open Example menu. A lesson opens flying the run that shows its point, under a line that states it.
class ExampleActions : public QObject {
    Q_OBJECT

public:
    ExampleActions(Document& document, FileActions& files, Playback& playback, NoticeBar& bar,
                   QObject* parent);

private:
    static QString titleOf(Lesson lesson);
    static QString pointOf(Lesson lesson);
    bool open(Design design);
    void teach(Lesson lesson);

    Document& m_document;
    FileActions& m_files;
    Playback& m_playback;
    NoticeBar& m_bar;
};

} // namespace echelon
