//! Answers to the editor's queries.

use java::{Description, FileId, NameKind, SourceFile, Span, TextEdit};
use java_protocol::{
    assistance::{Answer, Query, Replacement, Symbol, SymbolKind, Wish},
    scene::SourceRange,
};
use project::{Project, code::byte_at};

use crate::{
    build::source_range,
    targets::{FolderReader, Targets},
};

pub(super) fn answer(project: &Project, query: &Query, reader: &mut FolderReader) -> Answer {
    let targets = Targets::of(project, reader);
    let own = Selection { project, files: targets.reached_from(query.file) };
    match &query.wish {
        Wish::Complete => {
            let selection = Selection { project, files: targets.neighbourhood_of(query.file) };
            let offers =
                selection.span(query).map(|word| java::completions(selection.sources(), word));
            let offers = offers.unwrap_or_default().into_iter();
            Answer::Completions(offers.map(|offer| selection.symbol(offer)).collect())
        }
        Wish::Explain => Answer::Meaning(own.explain(query)),
        Wish::Rename(name) => {
            let symbol = own.explain(query).map(|(_, symbol)| symbol);
            let shared = symbol.filter(|symbol| symbol.kind != SymbolKind::Variable);
            let selection = match shared.and_then(|symbol| symbol.declaration) {
                Some(place) => Selection { project, files: targets.users_of(place.file) },
                None => own,
            };
            Answer::Renamed(selection.rename(query, name).map_err(|why| why.to_string()))
        }
    }
}

/// The files that the compiler is shown.
struct Selection<'p> {
    project: &'p Project,
    /// The index of each among the project's.
    files: Vec<usize>,
}

impl Selection<'_> {
    fn sources(&self) -> Vec<SourceFile> {
        let files = self.files.iter().map(|&index| &self.project.files[index]);
        files.map(|file| SourceFile::new(&file.name, &*file.text)).collect()
    }

    fn span(&self, query: &Query) -> Option<Span> {
        let file = FileId(self.files.iter().position(|&index| index == query.file)? as u32);
        let byte = |units| byte_at(&self.project.files[query.file].text, units) as u32;
        Some(Span { file, start: byte(query.from), end: byte(query.to) })
    }

    fn place(&self, span: Span) -> SourceRange {
        let file = self.files[span.file.0 as usize];
        let text = &self.project.files[file].text;
        let line = text.bytes().take(span.start as usize).filter(|&byte| byte == b'\n').count();
        source_range(self.project, file, line as u32 + 1, span)
    }

    fn replacement(&self, TextEdit { span, text }: TextEdit) -> Replacement {
        Replacement { place: self.place(span), text }
    }

    fn symbol(&self, description: Description) -> Symbol {
        let Description { kind, name, ty, parameters, owner, declaration, import, .. } =
            description;
        let kind = match kind {
            NameKind::Variable => SymbolKind::Variable,
            NameKind::Field => SymbolKind::Field,
            NameKind::Method => SymbolKind::Method,
            NameKind::Class => SymbolKind::Class,
            NameKind::Package => SymbolKind::Package,
        };
        let declaration = declaration.map(|span| self.place(span));
        let import = import.map(|edit| self.replacement(edit));
        Symbol { kind, name, ty, parameters, owner, declaration, import }
    }

    fn explain(&self, query: &Query) -> Option<(SourceRange, Symbol)> {
        let (span, description) = java::explain(self.sources(), self.span(query)?)?;
        Some((self.place(span), self.symbol(description)))
    }

    fn rename(&self, query: &Query, name: &str) -> Result<Vec<Replacement>, java::RenameError> {
        let place = self.span(query).ok_or(java::RenameError::NotRenamable)?;
        let edits = java::rename(self.sources(), place, name)?;
        Ok(edits.into_iter().map(|edit| self.replacement(edit)).collect())
    }
}
