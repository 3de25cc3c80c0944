//! Lists a library's public items from its source, a line each, whichever file holds them.
//!
//! The `unreachable_pub` lint makes every `pub` a public one. What macros define is not seen.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::{Attribute, FnArg, ImplItem, Item, ItemImpl, ItemMod, Signature, Token, UseTree, Visibility};

#[derive(Default)]
struct Listing {
    /// The path of each module that callers can name, with a name that it exports.
    exports: Vec<(String, String)>,
    /// Each fact, after the name of the item that it is about.
    facts: Vec<(String, String)>,
}

pub(crate) fn of(library: &str, root: &Path) -> BTreeSet<String> {
    let mut listing = Listing::default();
    listing.module(&parse(root), root.parent().unwrap(), Some(library));
    let Listing { exports, facts } = listing;
    let is_exported = |name: &String| exports.iter().any(|(_, exported)| exported == name);
    let facts =
        facts.iter().filter(|(name, _)| is_exported(name)).map(|(name, fact)| format!("{library} {name}{fact}"));
    exports.iter().map(|(path, name)| format!("{path}::{name}")).chain(facts).collect()
}

impl Listing {
    /// `folder` holds its submodules, and `path` is how callers reach what it exports, if they can.
    fn module(&mut self, items: &[Item], folder: &Path, path: Option<&str>) {
        for item in items {
            let names = match item {
                Item::Mod(module) => {
                    self.submodule(module, items, folder, path);
                    continue;
                }
                Item::Impl(block) => {
                    self.block(block);
                    continue;
                }
                Item::Use(import) if is_public(&import.vis, &import.attrs) => imported(&import.tree),
                _ => Vec::from_iter(self.definition(item)),
            };
            self.exports.extend(names.into_iter().filter_map(|name| Some((path?.to_owned(), name))));
        }
    }

    fn submodule(&mut self, module: &ItemMod, siblings: &[Item], folder: &Path, path: Option<&str>) {
        let glob = format!("pub use {}::*;", module.ident);
        let path = match is_public(&module.vis, &module.attrs) {
            true => path.map(|path| format!("{path}::{}", module.ident)),
            false => path.filter(|_| siblings.iter().any(|item| text(item) == glob)).map(String::from),
        };
        let folder = folder.join(module.ident.to_string());
        let file = [folder.with_extension("rs"), folder.join("mod.rs")].into_iter().find(|file| file.exists());
        let items = module.content.clone().map_or_else(|| parse(&file.unwrap()), |(_, items)| items);
        self.module(&items, &folder, path.as_deref());
    }

    /// Returns its name, if it is public.
    fn definition(&mut self, item: &Item) -> Option<String> {
        let (vis, attrs, name, facts) = match item {
            Item::Fn(it) => (&it.vis, &it.attrs, &it.sig.ident, vec![format!(": {}", signature(&it.sig))]),
            Item::Const(it) => (&it.vis, &it.attrs, &it.ident, vec![format!(": {}", text(&it.ty))]),
            Item::Static(it) => (&it.vis, &it.attrs, &it.ident, vec![format!(": {}", text(&it.ty))]),
            Item::Type(it) => (&it.vis, &it.attrs, &it.ident, vec![format!(" = {}", text(&it.ty))]),
            Item::Trait(it) => (&it.vis, &it.attrs, &it.ident, it.items.iter().map(text).collect()),
            Item::Struct(it) => {
                let fields = it.fields.members().zip(&it.fields).filter(|(_, it)| is_public(&it.vis, &it.attrs));
                let fields = fields.map(|(name, field)| format!(".{}: {}", text(&name), text(&field.ty)));
                (&it.vis, &it.attrs, &it.ident, fields.collect())
            }
            Item::Enum(it) => {
                let variants = it.variants.iter().cloned().map(|mut variant| {
                    variant.fields.iter_mut().for_each(|field| field.attrs.clear());
                    format!("::{}{}", variant.ident, text(&variant.fields))
                });
                (&it.vis, &it.attrs, &it.ident, variants.collect())
            }
            _ => return None,
        };
        let name = is_public(vis, attrs).then(|| name.to_string())?;
        let derives = attrs.iter().filter(|attr| attr.path().is_ident("derive"));
        let traits = derives.flat_map(|it| it.parse_args_with(Punctuated::<syn::Path, Token![,]>::parse_terminated));
        let traits = traits.flatten().map(|path| format!(": {}", path.segments.last().unwrap().ident));
        self.facts.extend(facts.into_iter().chain(traits).map(|fact| (name.clone(), fact)));
        Some(name)
    }

    fn block(&mut self, block: &ItemImpl) {
        let name = text(&block.self_ty).split('<').next().unwrap().to_owned();
        let of_trait = block.trait_.iter().map(|(_, path, _)| format!(": {}", text(&path.segments.last())));
        let members = block.items.iter().filter_map(|item| match item {
            ImplItem::Fn(it) if is_public(&it.vis, &it.attrs) => Some(format!(" {}", signature(&it.sig))),
            ImplItem::Const(it) if is_public(&it.vis, &it.attrs) => Some(format!("::{}: {}", it.ident, text(&it.ty))),
            _ => None,
        });
        self.facts.extend(of_trait.chain(members).map(|fact| (name.clone(), fact)));
    }
}

fn parse(file: &Path) -> Vec<Item> {
    syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap().items
}

fn is_public(visibility: &Visibility, attributes: &[Attribute]) -> bool {
    matches!(visibility, Visibility::Public(_)) && attributes.iter().all(|it| text(&it.meta) != "doc(hidden)")
}

fn imported(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => imported(&path.tree),
        UseTree::Group(group) => group.items.iter().flat_map(imported).collect(),
        UseTree::Name(name) => vec![name.ident.to_string()],
        UseTree::Rename(name) => vec![name.rename.to_string()],
        UseTree::Glob(_) => Vec::new(),
    }
}

/// Without the parameters' names, which no caller depends on.
fn signature(signature: &Signature) -> String {
    let Signature { constness, asyncness, ident, generics, inputs, output, .. } = signature;
    let inputs = inputs.iter().map(|input| match input {
        FnArg::Receiver(receiver) if receiver.reference.is_none() => quote::quote!(self),
        FnArg::Receiver(receiver) => receiver.to_token_stream(),
        FnArg::Typed(typed) => typed.ty.to_token_stream(),
    });
    let bounds = &generics.where_clause;
    text(&quote::quote!(#constness #asyncness fn #ident #generics(#(#inputs),*) #output #bounds))
}

/// Spaced much as a person would, and with no trailing comma, which comes and goes with the line's length.
fn text(code: &impl ToTokens) -> String {
    let tidy = [" ::", ":: ", " <", "< ", " >", "& ", " (", " ,", " :", " ;"];
    let spaced = code.to_token_stream().to_string().replace("-> (", "->  (");
    tidy.iter().fold(spaced, |text, sign| text.replace(sign, sign.trim())).replace(", }", " }")
}
