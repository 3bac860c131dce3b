//! Nepali typed in the Preeti font, which draws Devanagari on ASCII codes in visual order.
//!
//! Such text is valid English to any test, so it is converted only on request.

use std::sync::LazyLock;

use regex::Regex;

use super::normal::normalise;
use super::pattern;
use crate::language::Replacements;

/// The `m` key adds a hook, which makes another letter of the one before it.
const HOOK: &str = "\u{E000}";
/// The `{` key draws र् above the syllable that was just typed.
const REPH: &str = "\u{E001}";

static KEYS: LazyLock<Replacements> = LazyLock::new(|| {
    Replacements::parse(&format!(
        "a=ब b=द c=अ d=म e=भ f=ा g=न h=ज i=ष् j=व k=प l=ि m={HOOK} n=ल o=य p=उ q=त्र r=च s=क t=त u=ग v=ख w=ध x=ह y=थ z=श \
         A=ब् B=द्य C=ऋ D=म् E=भ् F=ँ G=न् H=ज् I=क्ष् J=व् K=प् L=ी M=ः N=ल् O=इ P=ए Q=त्त R=च् S=क् T=त् U=ग् V=ख् W=ध् X=ह् Y=थ् Z=श् \
         0=ण् 1=ज्ञ 2=द्द 3=घ 4=द्ध 5=छ 6=ट 7=ठ 8=ड 9=ढ )=० !=१ @=२ #=३ $=४ %=५ ^=६ &=७ *=८ (=९ \
         `=ञ ~=ञ् -=( _=) +=ं ==. [=ृ ]=े {{={REPH} }}=ै \\=् |=्र ;=स :=स् '=ु \"=ू <=? >=श्र .=। /=र ?=रु \
         ª=ङ §=ट्ट ¶=ठ्ठ Ý=ट्ठ •=ड्ड å=द्व ß=द्म ¢=द्घ Ë=ङ्ग Í=ङ्क Ì=न्न Å=हृ ¿=रू «=्र ´=झ ‰=झ् ¡=ज्ञ् £=घ् ›=द्र „=ध्र ç=ॐ ˜=ऽ ‘=ॅ Ø=्य"
    ))
});

static REORDERINGS: LazyLock<Vec<(Regex, String)>> = LazyLock::new(|| {
    let (cluster, signs) = ("(?:[क-ह]्)*[क-ह]", "[ा-ौंँ]*");
    let hooked = [
        ("त्र", "क्र"),
        ("त्त", "क्त"),
        ("उ", "ऊ"),
        ("भ", "झ"),
        ("प", "फ"),
    ];
    let mut rules = vec![("्ा".to_owned(), String::new())];
    rules.extend(hooked.map(|(plain, hooked)| {
        (
            format!("{plain}((?:्र)?{signs}){HOOK}"),
            format!("{hooked}$1"),
        )
    }));
    rules.extend([
        (format!("इ{REPH}"), "ई".to_owned()),
        (format!("ि({cluster})"), "${1}ि".to_owned()),
        (format!("({cluster}{signs}){REPH}"), "र्$1".to_owned()),
        (format!("{HOOK}|{REPH}"), String::new()),
    ]);
    rules
        .into_iter()
        .map(|(from, to)| (pattern(&from), to))
        .collect()
});

pub fn convert(text: &str) -> String {
    let reorder = |text: String, (pattern, to): &(Regex, String)| {
        pattern.replace_all(&text, to.as_str()).into_owned()
    };
    normalise(&REORDERINGS.iter().fold(KEYS.apply(text), reorder), false)
}
