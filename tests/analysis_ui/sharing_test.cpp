#include "core/io/design_file.h"
#include "core/io/files.h"
#include "tests/analysis/fleets.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/cli.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "widgets/measures/run.h"
#include "widgets/preview/playback.h"

#include <QProgressDialog>
#include <QXmlStreamReader>

#include <webp/demux.h>

namespace echelon::test {

class SharingTest : public QObject {
    Q_OBJECT

    static Design posable()
    {
        Design design = fleetOf(3);
        design.wings[1] = {"<i>Wall</i> & co\x01", {named({1, 1}, "a", Tightness::Lock)}};
        design.ship("b")->name = "<script/>";
        design.escortGroups = {{"flag", {escort("b", EscortRole::Brawler)}}};
        return design;
    }

    /// All the text of an SVG, or nothing if it is not well formed.
    static QString textIn(const QString& path)
    {
        QXmlStreamReader reader(Files::read(path));
        QString text;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::Characters)
                text += reader.text();
        }
        return reader.hasError() ? QString() : text;
    }

    static void startClip(Editor& editor, const QString& path)
    {
        editor.playback().setChoice(choiceOf(WingPair{0, 1}));
        editor.settle();
        editor.chooseFile(path);
        editor.trigger("share.clip");
    }

private Q_SLOTS:
    void initTestCase()
    {
        // For the programs that the tests start. On Windows they would draw with the desktop's fonts, and
        // the editor under test does not.
#ifndef Q_OS_WIN
        for (const char* name : {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"})
            qunsetenv(name);
#endif
    }

    void renderNeedsNoDisplayAndKeepsNamesAsText()
    {
#ifndef QT_SVG_LIB
        QSKIP("This build has no Qt Svg.");
#endif
        const Scratch scratch;
        const QString file = scratch.path("fleet.json");
        const QString svg = scratch.path("out.svg");
        saveDesign(posable(), file);
        QCOMPARE(runCli("render {} --wing 2 -o {}", {file, svg}).exitCode, 0);
        QVERIFY(textIn(svg).contains(u"W2 <i>Wall</i> & co"));
        QVERIFY(textIn(svg).contains(u"Pulled back when 120 su off station."));
        QCOMPARE(runCli("render {} --escorts b -o {}", {file, svg}).exitCode, 0);
        QVERIFY(textIn(svg).contains(u"<script/>"));
    }

    void theForumPictureHoldsEveryWingTheEscortsTheCostAndTheCode()
    {
#ifndef QT_SVG_LIB
        QSKIP("This build has no Qt Svg.");
#endif
        const Scratch scratch;
        const QString file = scratch.path("fleet.json");
        Design design = posable();
        design.wings[7] = {"Ring", {named({5, 5}, "c")}};
        design.ship("c")->hullName = "Tempest";
        design.ship("c")->dp = 8;
        design.ship("a")->dp = design.ship("b")->dp = design.ship("flag")->dp = 10;
        saveDesign(design, file);
        QCOMPARE(runCli("render {} --all -o {}", {file, scratch.path("all.svg")}).exitCode, 0);
        const QString text = textIn(scratch.path("all.svg"));
        for (const char* part : {"W2 <i>Wall</i>", "W8 Ring", "Escorts of flag", "Tempest", "38 / 240 DP"})
            QVERIFY2(text.contains(QLatin1String(part)), part);
        QVERIFY(text.contains(runCli("share {}", {file}).out.trimmed()));
    }

    void renderRefusesWhatItCannotDo()
    {
        const Scratch scratch;
        const QString file = scratch.path("fleet.json");
        const QString png = scratch.path("out.png");
        saveDesign(posable(), file);
        QCOMPARE(runCli("render {} -o {}", {file, png}).exitCode, 2);
        QCOMPARE(runCli("render {} --wing 10 -o {}", {file, png}).exitCode, 2);
        QCOMPARE(runCli("render {} --wing 2 --escorts b -o {}", {file, png}).exitCode, 2);
        QCOMPARE(runCli("render {} --wing 2 -o {}", {file, scratch.path("out.bmp")}).exitCode, 2);
        QCOMPARE(runCli("render {} --escorts c -o {}", {file, png}).exitCode, 1);
        QVERIFY(!QFile::exists(png));
        const CliResult unwritable = runCli("render {} --wing 2 -o {}", {file, scratch.path("gone/out.png")});
        QCOMPARE(unwritable.exitCode, 1);
        QVERIFY(unwritable.err.contains(u"out.png"));
    }

    void theEditorExportsWhatRenderDoes()
    {
        const Scratch scratch;
        saveDesign(posable(), scratch.path("fleet.json"));
        runCli("render {} --wing 2 -o {}", {scratch.path("fleet.json"), scratch.path("cli.png")});
        Editor editor(posable());
        editor.workspace().selection.setWing(1);
        editor.chooseFile(scratch.path("wing"));
        editor.trigger("share.wing");
        QVERIFY(eventually([&] { return editor.statusText().endsWith(u"wing.png"); }));
        const QImage exported(scratch.path("wing.png"));
        QVERIFY(!exported.isNull());
        QCOMPARE(exported, QImage(scratch.path("cli.png")));

#ifdef QT_SVG_LIB
        editor.chooseFile(scratch.path("group.svg"));
        editor.trigger("share.escorts");
        QVERIFY(eventually([&] { return editor.statusText().endsWith(u"group.svg"); }));
        QVERIFY(textIn(scratch.path("group.svg")).contains(u"Escorts of flag"));
#else
        QCOMPARE(runCli("render {} --wing 2 -o {}", {scratch.path("fleet.json"), scratch.path("cli.svg")})
                     .exitCode,
                 2);
#endif
    }

    void aClipIsAnAnimationThatSurvivesEdits()
    {
        const Scratch scratch;
        Editor editor(headOn());
        startClip(editor, scratch.path("run.webp"));
        editor.workspace().document.startAfresh({});
        QVERIFY(eventually([&] { return editor.action("share.clip")->isEnabled(); }));

        const QByteArray bytes = Files::read(scratch.path("run.webp"));
        const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()),
                            static_cast<std::size_t>(bytes.size())};
        const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> clip(WebPDemux(&data), WebPDemuxDelete);
        QVERIFY(clip);
        QVERIFY(WebPDemuxGetI(clip.get(), WEBP_FF_FRAME_COUNT) > 50);
        QVERIFY(bytes.size() < 2 * megabyte);
    }

    void anAbandonedClipLeavesNoFile()
    {
        const Scratch scratch;
        {
            Editor editor(headOn());
            startClip(editor, scratch.path("cancelled.webp"));
            const auto* progress = editor.find<QProgressDialog>();
            QVERIFY(eventually([progress] { return progress->value() > 0; }));
            clickLabelled(*progress, "Cancel");
            startClip(editor, scratch.path("closed.webp"));
        }
        QVERIFY(QDir(scratch.root()).isEmpty());
    }
};

ECHELON_SUITE(SharingTest)

} // namespace echelon::test

#include "sharing_test.moc"
