#include "core/io/files.h"
#include "core/io/utf8.h"
#include "tests/fuzz/readers.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>

namespace echelon::test {

class SeedsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// A seed that is refused would leave the fuzzer at the reader's door.
    void everySeedIsAcceptedAndUsable()
    {
        for (const FuzzedReader& reader : fuzzedReaders) {
            const QDir folder(dataPath("seeds/") + toQString(reader.name));
            const QFileInfoList seeds = folder.entryInfoList(QDir::Files);
            QVERIFY2(!seeds.isEmpty(), qPrintable(folder.path()));
            for (const QFileInfo& seed : seeds) {
                qInfo() << seed.fileName();
                QCOMPARE(errorOf([&] { reader.feed(Files::read(seed.filePath())); }), QString());
            }
        }
    }
};

ECHELON_SUITE(SeedsTest)

} // namespace echelon::test

#include "seeds_test.moc"
