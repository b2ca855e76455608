//! A task's Markdown as a tree of plain elements, with no HTML of its own and nothing to fetch.

use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag};

/// In bytes: some fifty pages. Drawing much more would stall the page.
const LONGEST: usize = 200_000;
/// What lies deeper loses its markup and keeps its text.
const DEEPEST: usize = 24;
const SAFE_LINKS: [&str; 3] = ["https://", "http://", "mailto:"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Node {
    Text(String),
    Element(Kind, Vec<Node>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// By its name in HTML.
    Plain(&'static str),
    Code,
    CodeBlock,
    Table,
    /// With its first number.
    NumberedList(u64),
    Link(String),
    /// Only its description is shown.
    Picture,
    /// What stood under a last heading `## Hint`, which is folded until it is asked for.
    Hint,
}

pub(crate) fn parse(markdown: &str) -> Vec<Node> {
    let shown = &markdown[..markdown.floor_char_boundary(LONGEST)];
    let mut events = Parser::new_ext(shown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH);
    let mut nodes = children(&mut events, 0);
    fold_hint(&mut nodes);
    if shown.len() < markdown.len() {
        let remark = Node::Text("The task goes on, but only its first 200 kB are shown.".into());
        nodes.push(plain("p", vec![plain("strong", vec![remark])]));
    }
    nodes
}

fn fold_hint(nodes: &mut Vec<Node>) {
    let is_section = |node: &Node| matches!(node, Node::Element(Kind::Plain("h2" | "h3"), _));
    let Some(last) = nodes.iter().rposition(is_section) else { return };
    if let Node::Element(Kind::Plain("h3"), title) = &nodes[last]
        && matches!(&title[..], [Node::Text(title)] if title.eq_ignore_ascii_case("hint"))
    {
        let hint = nodes.split_off(last + 1);
        nodes[last] = Node::Element(Kind::Hint, hint);
    }
}

/// Reads to the end of the element that has been entered.
fn children(events: &mut Parser, depth: usize) -> Vec<Node> {
    let mut nodes = Vec::new();
    let mut flattened = 0;
    while let Some(event) = events.next() {
        match event {
            Event::Start(_) if depth == DEEPEST => flattened += 1,
            Event::End(_) if flattened > 0 => flattened -= 1,
            Event::Start(tag) => nodes.extend(element(tag, children(events, depth + 1))),
            Event::End(_) => break,
            Event::Code(code) => nodes.push(Node::Element(Kind::Code, vec![text(&code)])),
            // It is as likely to be `List<String>` as a tag.
            Event::InlineHtml(html) if !is_comment(&html) => nodes.push(text(&html)),
            Event::Text(words) | Event::Html(words) => nodes.push(text(&words)),
            Event::SoftBreak => nodes.push(text("\n")),
            Event::HardBreak => nodes.push(plain("br", Vec::new())),
            Event::Rule => nodes.push(plain("hr", Vec::new())),
            _ => {}
        }
    }
    nodes
}

fn element(tag: Tag, inside: Vec<Node>) -> Vec<Node> {
    let kind = match tag {
        Tag::HtmlBlock if is_only_a_comment(&inside) => return Vec::new(),
        Tag::Paragraph | Tag::HtmlBlock => Kind::Plain("p"),
        Tag::Heading { level, .. } => Kind::Plain(heading(level)),
        Tag::BlockQuote(_) => Kind::Plain("blockquote"),
        Tag::CodeBlock(_) => Kind::CodeBlock,
        Tag::List(Some(first)) => Kind::NumberedList(first),
        Tag::List(None) => Kind::Plain("ul"),
        Tag::Item => Kind::Plain("li"),
        Tag::Table(_) => Kind::Table,
        Tag::TableHead => return vec![plain("tr", inside.into_iter().map(head_cell).collect())],
        Tag::TableRow => Kind::Plain("tr"),
        Tag::TableCell => Kind::Plain("td"),
        Tag::Emphasis => Kind::Plain("em"),
        Tag::Strong => Kind::Plain("strong"),
        Tag::Strikethrough => Kind::Plain("del"),
        Tag::Link { link_type: LinkType::Email, dest_url, .. } => {
            Kind::Link(format!("mailto:{dest_url}"))
        }
        Tag::Link { dest_url, .. } if is_safe(&dest_url) => Kind::Link(dest_url.to_string()),
        Tag::Image { .. } => Kind::Picture,
        _ => return inside,
    };
    vec![Node::Element(kind, inside)]
}

/// The page has the only `h1`.
fn heading(level: HeadingLevel) -> &'static str {
    match level {
        HeadingLevel::H1 => "h2",
        HeadingLevel::H2 => "h3",
        HeadingLevel::H3 => "h4",
        HeadingLevel::H4 => "h5",
        HeadingLevel::H5 | HeadingLevel::H6 => "h6",
    }
}

fn head_cell(cell: Node) -> Node {
    match cell {
        Node::Element(_, inside) => plain("th", inside),
        text => text,
    }
}

fn is_safe(address: &str) -> bool {
    SAFE_LINKS.iter().any(|start| address.to_ascii_lowercase().starts_with(start))
}

fn is_comment(html: &str) -> bool {
    html.trim_start().starts_with("<!--")
}

fn is_only_a_comment(lines: &[Node]) -> bool {
    matches!(lines.first(), Some(Node::Text(first)) if is_comment(first))
        && matches!(lines.last(), Some(Node::Text(last)) if last.trim_end().ends_with("-->"))
}

fn text(words: &str) -> Node {
    Node::Text(words.into())
}

fn plain(name: &'static str, inside: Vec<Node>) -> Node {
    Node::Element(Kind::Plain(name), inside)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(nodes: &[Node]) -> String {
        let part = |node: &Node| match node {
            Node::Text(text) => text.clone(),
            Node::Element(Kind::Plain(name), inside) => format!("{name}[{}]", outline(inside)),
            Node::Element(kind, inside) => format!("{kind:?}[{}]", outline(inside)),
        };
        nodes.iter().map(part).collect()
    }

    #[test]
    fn a_task_keeps_its_structure_under_the_pages_heading() {
        assert_eq!(
            outline(&parse("# Lab\n3. `a` *b*\n\n|x|\n|-|\n|1|\n\n```java\nint i;\n```")),
            "h2[Lab]NumberedList(3)[li[Code[a] em[b]]]Table[tr[th[x]]tr[td[1]]]CodeBlock[int i;\n]"
        );
    }

    #[test]
    fn a_hint_is_folded_if_it_is_the_last_section() {
        assert_eq!(outline(&parse("# A\nb\n## hint\nc\n### D")), "h2[A]p[b]Hint[p[c]h4[D]]");
        assert_eq!(outline(&parse("## Hint\nb\n## Marks")), "h3[Hint]p[b]h3[Marks]");
    }

    #[test]
    fn html_stays_text_and_its_comments_go() {
        assert_eq!(
            outline(&parse("<!-- a\nb -->\n\nA List<String><!-- c -->\n\n<div>d</div>")),
            "p[A List<String>]p[<div>d</div>]"
        );
    }

    #[test]
    fn only_the_web_and_mail_are_linked_to_and_no_picture_is_fetched() {
        assert_eq!(
            outline(&parse("[a](HTTPS://example.org) [b](javascript:f) [c](c.pdf) ![d](d.png)")),
            "p[Link(\"HTTPS://example.org\")[a] b c Picture[d]]"
        );
    }

    #[test]
    fn depth_and_length_are_bounded() {
        let deep = outline(&parse(&format!("{}kept\n\nafter", "> ".repeat(5_000))));
        assert_eq!(deep.matches("blockquote").count(), DEEPEST);
        assert!(deep.contains("kept") && deep.ends_with("]p[after]"));
        assert!(outline(&parse(&"é".repeat(LONGEST))).ends_with("are shown.]]"));
    }
}
