#pragma once

#include "core/io/load_progress.h"

#include <QCoreApplication>

#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace echelon {

/// The little of a save that is worth keeping.
struct XStreamFilter {
    using Names = std::vector<std::string_view>;

    Names attributes;
    Names objects; ///< Tags kept, wherever they stand, if they are references or hold anything kept.
    Names items;   ///< Tags kept even when empty, since their position counts.
    Names texts;   ///< Tags whose text is kept, if `wantsText` agrees.
    std::string_view listedClass; ///< Objects of this class are listed, wherever they stand.
    /// For common tags. Gets the tags from the root down, which are empty where this filter lacks them.
    bool (*wantsText)(const Names& path, std::string_view text) = nullptr;
};

/// The objects of an XML file that XStream wrote. There an object stands once, with z="N", where it was
/// first reached and under any tag, and is ref="N" everywhere else. N is any text. Which ones matter shows
/// only near the end, so one pass packs all that might, and references are followed afterwards.
class XStreamGraph {
    Q_DECLARE_TR_FUNCTIONS(XStreamGraph)

    enum class Kind : std::uint8_t { Empty, Text, Object, Reference };

    struct Field {
        std::uint32_t value =
            0; ///< An index into the fields, or an offset into the text, which holds z's too.
        std::uint8_t name = 0;
        Kind kind = Kind::Empty;
        bool isLast = false; ///< It ends its object's run of fields.
    };

public:
    /// An attribute or an element. One that is absent acts as if empty.
    class Node {
    public:
        Node operator[](std::string_view name) const;
        std::vector<Node> all(std::string_view name) const;
        std::string text() const;
        bool isSameAs(const Node& other) const;

    private:
        friend class XStreamGraph;

        Node(const XStreamGraph& graph, std::optional<Field> field);

        const XStreamGraph* m_graph;
        std::optional<Field> m_field;
    };

    /// Reads a plain or zipped file. This and the nodes throw a FileError.
    XStreamGraph(QString path, const XStreamFilter& filter, const LoadProgress& progress = {});

    Node root() const { return {*this, m_root}; }
    std::vector<Node> listedObjects() const;

private:
    class Builder;

    struct Definition {
        std::uint32_t z = 0; ///< An offset into the text.
        Field field;
    };

    /// Nothing for a reference to an object of which nothing was kept.
    std::optional<Field> resolve(Field field) const;

    const char* textAt(std::uint32_t offset) const { return &m_text[offset]; }

    QString m_path;
    XStreamFilter::Names m_names;
    Field m_root;
    std::vector<Field> m_listed;
    std::string m_text; ///< Each piece ends in a null.
    // Deques grow without a second copy of themselves.
    std::deque<Field> m_fields;
    std::deque<Definition> m_definitions; ///< Sorted by z.
};

} // namespace echelon
