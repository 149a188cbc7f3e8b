#include "core/saves/xml_stream.h"

#include "core/io/files.h"

#include <QFile>
#include <QScopeGuard>

#include <expat.h>
#include <zip.h>

#include <memory>

namespace echelon {
namespace {

template <auto Release>
struct ReleaseWith {
    void operator()(auto* handle) const { Release(handle); }
};

/// Lets libzip read an open QFile. Opened by libzip on Windows, a save could not be renamed or have a long
/// path.
zip_int64_t serveZip(void* device, void* data, zip_uint64_t size, zip_source_cmd_t command)
{
    auto& file = *static_cast<QFile*>(device);
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_READ:
        return file.read(static_cast<char*>(data), static_cast<qint64>(size));
    case ZIP_SOURCE_TELL:
        return file.pos();
    case ZIP_SOURCE_SEEK: {
        const zip_int64_t offset =
            zip_source_seek_compute_offset(file.pos(), file.size(), data, size, nullptr);
        return offset >= 0 && file.seek(offset) ? 0 : -1;
    }
    case ZIP_SOURCE_STAT:
        static_cast<zip_stat_t*>(data)->valid = ZIP_STAT_SIZE;
        static_cast<zip_stat_t*>(data)->size = file.size();
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_ERROR: {
        const zip_error_t error{.zip_err = ZIP_ER_READ};
        return zip_error_to_data(&error, data, size);
    }
    default:
        return 0;
    }
}

/// Expat rather than QXmlStreamReader, which would turn every name in a save into UTF-16.
class XmlStream {
    Q_DECLARE_TR_FUNCTIONS(XmlStream)

public:
    XmlStream(QString path, XmlHandler& handler, const LoadProgress& progress)
        : m_path(std::move(path))
        , m_handler(handler)
        , m_progress(progress)
    {
        XML_SetUserData(m_parser.get(), this);
        XML_SetElementHandler(m_parser.get(), onOpen, onClose);
        XML_SetCharacterDataHandler(m_parser.get(), onText);
        XML_SetStartDoctypeDeclHandler(m_parser.get(), onDoctype);
    }

    void readPlain()
    {
        const auto file = Files::openToRead(m_path);
        parse(file->size(), [&](char* buffer) {
            const qint64 count = file->read(buffer, pieceSize);
            if (count < 0)
                failToRead(file->errorString());
            return count;
        });
    }

    void readZipped()
    {
        const auto zipFile = Files::openToRead(m_path);
        zip_error_t error;
        zip_error_init(&error);
        const auto freeError = qScopeGuard([&] { zip_error_fini(&error); });
        zip_source_t* source = zip_source_function_create(serveZip, zipFile.get(), &error);
        const std::unique_ptr<zip_t, ReleaseWith<zip_discard>> archive(
            source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr);
        if (!archive) {
            zip_source_free(source);
            failToRead(QString::fromUtf8(zip_error_strerror(&error)));
        }
        const zip_int64_t index = zip_get_num_entries(archive.get(), 0) == 1
                                      ? 0
                                      : zip_name_locate(archive.get(), "campaign.xml", ZIP_FL_NODIR);
        if (index < 0)
            failToRead(tr("it holds no campaign.xml"));
        zip_stat_t entry{};
        const std::unique_ptr<zip_file_t, ReleaseWith<zip_fclose>> file(
            zip_fopen_index(archive.get(), index, 0));
        if (!file || zip_stat_index(archive.get(), index, 0, &entry) != 0)
            failToRead(QString::fromUtf8(zip_strerror(archive.get())));

        parse(static_cast<qint64>(std::min<zip_uint64_t>(entry.size, maxXmlSize + 1)), [&](char* buffer) {
            const qint64 count = zip_fread(file.get(), buffer, pieceSize);
            if (count < 0)
                failToRead(QString::fromUtf8(zip_file_strerror(file.get())));
            return count;
        });
    }

private:
    static constexpr int pieceSize = 256 * 1024;
    static constexpr qint64 maxTagSize = 8 * megabyte;

    void parse(qint64 size, const std::function<qint64(char*)>& readPiece)
    {
        if (size > maxXmlSize)
            failToRead(tr("it is over the limit of %1 GB unpacked").arg(maxXmlSize / megabyte / 1024));
        for (qint64 done = 0, count = 1; count > 0;) {
            m_progress.reach(done, size);
            auto* buffer = static_cast<char*>(XML_GetBuffer(m_parser.get(), pieceSize));
            if (!buffer)
                throw std::bad_alloc();
            count = readPiece(buffer);
            done += count;
            // An archive that understates its size would otherwise slip past the limit.
            if (done > size)
                failToRead(tr("it holds more than its stated size"));
            if (XML_ParseBuffer(m_parser.get(), static_cast<int>(count), count == 0) != XML_STATUS_OK)
                failToParse(count == 0);
            // Expat keeps an unfinished tag in memory.
            if (done - XML_GetCurrentByteIndex(m_parser.get()) > maxTagSize)
                failHere(tr("a tag is over the limit of %1 MB").arg(maxTagSize / megabyte));
        }
    }

    [[noreturn]] void failToRead(const QString& cause) const
    {
        throw FileError({.file = m_path, .cause = tr("cannot be read: %1").arg(cause)});
    }

    [[noreturn]] void failHere(const QString& cause) const
    {
        throw FileError({m_path, tr("line %1").arg(XML_GetCurrentLineNumber(m_parser.get())), cause});
    }

    [[noreturn]] void failToParse(bool isAtEnd) const
    {
        if (m_failure)
            std::rethrow_exception(m_failure);
        if (isAtEnd)
            failHere(tr("the file ends too soon; the game may still be writing it"));
        failHere(tr("this is not sound XML: %1")
                     .arg(QString::fromUtf8(XML_ErrorString(XML_GetErrorCode(m_parser.get())))));
    }

    /// An exception must not pass through Expat's C code.
    template <class Action>
    static void guarded(void* self, Action action)
    {
        auto& stream = *static_cast<XmlStream*>(self);
        try {
            if (!stream.m_failure)
                action(stream);
        } catch (...) {
            stream.m_failure = std::current_exception();
            XML_StopParser(stream.m_parser.get(), XML_FALSE);
        }
    }

    static void onOpen(void* self, const char* tag, const char** attributes)
    {
        guarded(self, [&](XmlStream& stream) {
            if (++stream.m_depth > maxXmlDepth)
                stream.failHere(tr("tags are nested beyond the limit of %1 levels").arg(maxXmlDepth));
            stream.m_handler.open(tag, attributes);
        });
    }

    static void onClose(void* self, const char* /*tag*/)
    {
        guarded(self, [](XmlStream& stream) {
            --stream.m_depth;
            stream.m_handler.close();
        });
    }

    static void onText(void* self, const char* text, int size)
    {
        guarded(self, [&](XmlStream& stream) {
            stream.m_handler.text({text, static_cast<std::size_t>(size)});
        });
    }

    /// Only a DOCTYPE can declare entities, which could swell without bound or name other files.
    static void onDoctype(void* self, const char* /*name*/, const char* /*system*/, const char* /*publicId*/,
                          int /*hasSubset*/)
    {
        guarded(self, [](XmlStream& stream) { stream.failHere(tr("the game's files have no DOCTYPE")); });
    }

    QString m_path;
    XmlHandler& m_handler;
    const LoadProgress& m_progress;
    std::unique_ptr<XML_ParserStruct, ReleaseWith<XML_ParserFree>> m_parser{XML_ParserCreate(nullptr)};
    std::exception_ptr m_failure;
    int m_depth = 0;
};

} // namespace

void streamXml(const QString& path, XmlHandler& handler, const LoadProgress& progress)
{
    XmlStream stream(path, handler, progress);
    if (path.endsWith(u".zip", Qt::CaseInsensitive) || path.endsWith(u".zip.bak", Qt::CaseInsensitive))
        stream.readZipped();
    else
        stream.readPlain();
}

} // namespace echelon
