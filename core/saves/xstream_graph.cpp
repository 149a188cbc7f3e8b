#include "core/saves/xstream_graph.h"

#include "core/io/utf8.h"
#include "core/saves/xml_stream.h"

#include <cstring>
#include <unordered_map>

namespace echelon {
namespace {

/// Room for the skills of a heavily modded character.
constexpr std::size_t maxKeptText = 65'536;
constexpr int maxReferenceHops = 100;

bool comesBefore(const char* a, const char* b)
{
    return std::strcmp(a, b) < 0;
}

} // namespace

class XStreamGraph::Builder : public XmlHandler {
public:
    Builder(XStreamGraph& graph, const XStreamFilter& filter)
        : m_graph(graph)
        , m_listedClass(filter.listedClass)
        , m_wantsText(filter.wantsText)
    {
        enrol(filter.attributes, Keep::Text, m_attributes);
        enrol(filter.objects, Keep::IfFilled, m_tags);
        enrol(filter.items, Keep::Always, m_tags);
        enrol(filter.texts, Keep::Text, m_tags);
    }

    void open(std::string_view tag, const char** attributes) override
    {
        const auto known = m_tags.find(tag);
        Element& element =
            m_open.emplace_back(Element{.rule = known == m_tags.end() ? NameRule() : known->second,
                                        .firstField = m_pending.size(),
                                        .isListed = tag == m_listedClass});
        m_path.push_back(known == m_tags.end() ? std::string_view() : known->first);
        m_text.clear();

        for (; *attributes; attributes += 2) {
            const std::string_view name = attributes[0];
            if (name == "z")
                element.z = attributes[1];
            else if (name == "ref")
                element.ref = attributes[1];
            else if (name == "cl")
                element.isListed = attributes[1] == m_listedClass;
            else if (const auto kept = m_attributes.find(name); kept != m_attributes.end())
                m_pending.push_back(storeText(kept->second.name, attributes[1]));
        }
    }

    void text(std::string_view piece) override
    {
        if (m_open.back().rule.keep == Keep::Text && m_text.size() < maxKeptText)
            m_text += piece;
    }

    void close() override
    {
        const Element element = std::move(m_open.back());
        const Field field = store(element);
        m_pending.resize(element.firstField);
        m_open.pop_back();
        m_path.pop_back();

        const bool isFilled = field.kind != Kind::Empty;
        if (!element.z.empty() && (isFilled || element.rule.keep == Keep::Always))
            m_graph.m_definitions.push_back({storeText(0, element.z).value, field});
        if (element.isListed && field.kind == Kind::Object)
            m_graph.m_listed.push_back(field);
        if (m_open.empty())
            m_graph.m_root = field;
        else if (element.rule.keep == Keep::Always || (isFilled && element.rule.keep != Keep::Never))
            m_pending.push_back(field);
    }

private:
    enum class Keep : std::uint8_t { Never, IfFilled, Always, Text };

    struct NameRule {
        std::uint8_t name = 0;
        Keep keep = Keep::Never;
    };

    struct Element {
        NameRule rule;
        std::size_t firstField = 0; ///< Among the pending ones.
        bool isListed = false;
        std::string z;
        std::string ref;
    };

    using NameRules = std::unordered_map<std::string_view, NameRule>;

    void enrol(const XStreamFilter::Names& names, Keep keep, NameRules& rules)
    {
        for (const std::string_view name : names) {
            rules[name] = {static_cast<std::uint8_t>(m_graph.m_names.size()), keep};
            m_graph.m_names.push_back(name);
        }
    }

    Field store(const Element& element)
    {
        const std::uint8_t name = element.rule.name;
        const bool isReachable =
            !element.z.empty() || element.isListed || element.rule.keep != Keep::Never || m_open.size() == 1;
        if (isReachable && !element.ref.empty())
            return {storeText(name, element.ref).value, name, Kind::Reference};
        if (isReachable && m_pending.size() > element.firstField) {
            auto& fields = m_graph.m_fields;
            const Field object{static_cast<std::uint32_t>(fields.size()), name, Kind::Object};
            m_pending.back().isLast = true;
            fields.insert(fields.end(), m_pending.begin() + static_cast<std::ptrdiff_t>(element.firstField),
                          m_pending.end());
            return object;
        }
        if (element.rule.keep == Keep::Text && (!m_wantsText || m_wantsText(m_path, m_text)))
            return storeText(name, m_text);
        return {.name = name};
    }

    Field storeText(std::uint8_t name, std::string_view text)
    {
        auto& stored = m_graph.m_text;
        const Field field{static_cast<std::uint32_t>(stored.size()), name, Kind::Text};
        stored += text.substr(0, maxKeptText);
        stored.push_back('\0');
        return field;
    }

    XStreamGraph& m_graph;
    std::string_view m_listedClass;
    decltype(XStreamFilter::wantsText) m_wantsText;
    NameRules m_attributes;
    NameRules m_tags;
    std::vector<Element> m_open;
    XStreamFilter::Names m_path;
    std::vector<Field> m_pending; ///< The fields of the open elements.
    std::string m_text;
};

XStreamGraph::XStreamGraph(QString path, const XStreamFilter& filter, const LoadProgress& progress)
    : m_path(std::move(path))
{
    Builder builder(*this, filter);
    streamXml(m_path, builder, progress);
    std::ranges::stable_sort(m_definitions, comesBefore,
                             [this](const Definition& one) { return textAt(one.z); });
}

std::vector<XStreamGraph::Node> XStreamGraph::listedObjects() const
{
    std::vector<Node> nodes;
    nodes.reserve(m_listed.size());
    for (const Field& field : m_listed)
        nodes.push_back({*this, field});
    return nodes;
}

std::optional<XStreamGraph::Field> XStreamGraph::resolve(Field field) const
{
    for (int hops = 0; field.kind == Kind::Reference; ++hops) {
        const char* z = textAt(field.value);
        if (hops == maxReferenceHops) {
            throw FileError(
                {m_path, QStringLiteral("ref=\"%1\"").arg(toQString(z)), tr("the references form a loop")});
        }
        const auto found = std::ranges::lower_bound(m_definitions, z, comesBefore,
                                                    [this](const Definition& one) { return textAt(one.z); });
        if (found == m_definitions.end() || comesBefore(z, textAt(found->z)))
            return std::nullopt;
        field = found->field;
    }
    return field;
}

XStreamGraph::Node::Node(const XStreamGraph& graph, std::optional<Field> field)
    : m_graph(&graph)
    , m_field(field)
{
}

XStreamGraph::Node XStreamGraph::Node::operator[](std::string_view name) const
{
    const std::vector<Node> found = all(name);
    return found.empty() ? Node(*m_graph, std::nullopt) : found.front();
}

std::vector<XStreamGraph::Node> XStreamGraph::Node::all(std::string_view name) const
{
    std::vector<Node> found;
    if (!m_field || m_field->kind != Kind::Object)
        return found;
    for (auto field = m_graph->m_fields.begin() + m_field->value;; ++field) {
        if (m_graph->m_names[field->name] == name)
            found.push_back({*m_graph, m_graph->resolve(*field)});
        if (field->isLast)
            return found;
    }
}

std::string XStreamGraph::Node::text() const
{
    if (!m_field || m_field->kind != Kind::Text)
        return {};
    // Through Qt, which mends a letter that the length limit has cut in two.
    return toQString(m_graph->textAt(m_field->value)).toStdString();
}

bool XStreamGraph::Node::isSameAs(const Node& other) const
{
    return m_field && other.m_field && m_field->kind == other.m_field->kind &&
           m_field->value == other.m_field->value;
}

} // namespace echelon
