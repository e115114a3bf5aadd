// Three views of a word: as written, in plain letters, and as a loose key that spellings of one word share.
import { entry } from './maps';

const table = (pairs: string): [string, string][] =>
  pairs
    .trim()
    .split(/\s+/)
    .flatMap((pair) => {
      const [letters, plain] = pair.split('=');
      return [...letters].map((letter): [string, string] => [letter, plain]);
    });

const plainByLetter = new Map([
  ...table(`ᲀ=в ᲁꙣ=д єэѥ=е ꙁȥӡʒ=з ꙃꙅᴤ=ѕ іꙇιӏ=и ꙥ=л ꙧ=м ѡѻѽꙍꙩꙫꙭꙮꚙꚛᲂω=о ᲃ=с ᲄᲅ=т ѹꙋȣᲈ=у ꙡ=ц ᲆꙏ=ъ ꙑ=ы
    ᲇҍ=ѣ ꙓꙗ=я ꙕ=ю ꙙⱕ=ѧ ꙝ=ѩ ꙛ=ѫ ѿ=от ξ=ѯ ψ=ѱ θ=ѳ ђћ=ꙉ ј=и љ=л њ=н`),
  // Glagolitic
  ...table(`ⰰⱝ=а ⰱ=б ⰲ=в ⰳ=г ⰴ=д ⰵ=е ⰶ=ж ⰷ=ѕ ⰸ=з ⰹⰺⰻ=и ⰼ=ꙉ ⰽ=к ⰾ=л ⰿⱞ=м ⱀ=н ⱁⱉ=о ⱂⱊ=п ⱃ=р ⱄ=с ⱅ=т
    ⱆ=у ⱇ=ф ⱈⱒ=х ⱋ=щ ⱌ=ц ⱍ=ч ⱟ=ч ⱎ=ш ⱏ=ъ ⱐⱜ=ь ⱑ=ѣ ⱓ=ю ⱔ=ѧ ⱖ=е ⱗ=ѩ ⱘ=ѫ ⱙ=ѭ ⱚ=ѳ ⱛ=ѵ`),
]);

// Raised letters, block by block in code point order. A dot is an unassigned code point.
for (const [first, letters] of [
  [0x2de0, [...'бвгджзклмнопрстхцчшщѳ', 'ст', ...'аеꙉуѣюяѧѫѭ']],
  [0xa674, [...'еииуъыьо']],
  [0xa69e, [...'фе']],
  [0x0363, [...'аеиоусдхмртвх']],
  [0x1e000, [...'абвгдеж.зиииꙉклмнопрстуфх..щцчшъьѣ.юѧ.еѩѫѭѳ']],
] as const) {
  letters.forEach((letter, offset) => {
    if (letter !== '.') plainByLetter.set(String.fromCodePoint(first + offset), letter);
  });
}

// Capitals are listed because B, H, M and T resemble Cyrillic letters only in that case.
const lookAlikes = new Map(table('aA=а B=в cC=с eE=е H=н iI=и kK=к M=м oOο=о pP=р sS=ѕ T=т xX=х yY=у'));

const slavicLetter = /[\p{Script=Cyrillic}\p{Script=Glagolitic}]/u;
const onlyLookAlikes = new RegExp(`^[${[...lookAlikes.keys()].join('')}\\P{L}]+$`, 'u');
const titlo = /[\u0483\u0487\ua66f\u0346\u035e\u0360\u0304\u0305\ufe2e\ufe2f]/u;
/** Modifier letters, such as U+2E2F and U+A67F, are marks to a reader. */
const letterOrDigit = /[\p{Lu}\p{Ll}\p{Lo}\p{Nd}҂]/u;

const onlyPlainLetters = /^[а-ик-ьюяѣѧѩѫѭ]*$/;
const digraph = /о[уѵ]|ъи/;
const plainCache = new Map<string, string>();

function plainLetter(character: string): string {
  const lower = character.toLowerCase();
  return plainByLetter.get(lower) ?? (letterOrDigit.test(lower) ? lower : '');
}

/**
 * The word in lower-case Cyrillic with one letter for each sound sign, so that `ⰱ҃ⱏ`, `Б҃Ъ` and `[б҃]ъ` all give
 * `бъ`. Raised letters come down, and marks and brackets go. Words in other scripts keep their base letters.
 */
export function plainSpelling(form: string): string {
  let plain = form;
  if (!onlyPlainLetters.test(form)) {
    const written = form.normalize('NFD');
    const meantAsCyrillic = slavicLetter.test(written) || onlyLookAlikes.test(written);
    plain = '';
    for (const character of written) {
      plain += (meantAsCyrillic && lookAlikes.get(character)) || entry(plainCache, character, plainLetter);
    }
  }
  return digraph.test(plain) ? plain.replace(/о[уѵ]/g, 'у').replace(/ъи/g, 'ы') : plain;
}

const vowels = 'аеиоуыьѣюя';
const jatWithoutConsonant = new RegExp(`(?<=^|[${vowels}])ѣ`, 'g');

/** Glagolitic has one letter for ѣ and ꙗ, and so have editions made from it. With no consonant before, it is ꙗ. */
export const jatAsJa = (plain: string): string =>
  plain.includes('ѣ') ? plain.replace(jatWithoutConsonant, 'я') : plain;

const code = (letter: string): number => letter.charCodeAt(0);
const looseCodes: (number[] | undefined)[] = [];
for (const [letter, loose] of table('ъь= ѣ=е ѧѩ=я ѫ=у ѭ=ю ыѵ=и ѕ=з ѳ=ф ѯ=кс ѱ=пс')) {
  looseCodes[code(letter)] = Array.from(loose, code);
}
const [sha, te, shta, ja, a, ju, u, djerv, ge, nine] = Array.from('штщяаюуꙉг9', code);
const sibilants = Array.from('жчшщц', code);

/** Takes a plain spelling, and drops what differs between scribes and recensions: jers, jat, juses, doubling. */
export function looseSpelling(plain: string): string {
  // One pass over character codes: this runs on every form of the lexicon as the model loads.
  const letters = jatAsJa(plain);
  const loose: number[] = [];
  for (let at = 0; at < letters.length; at++) {
    const written = letters.charCodeAt(at);
    for (let next of looseCodes[written] ?? [written === djerv ? ge : written]) {
      if (next === te && loose.at(-1) === sha) {
        loose.pop();
        next = shta;
      }
      const last = loose.at(-1) ?? 0;
      if ((next === ja || next === ju) && sibilants.includes(last)) next = next === ja ? a : u;
      if (next !== last || next <= nine) loose.push(next);
    }
  }
  return String.fromCharCode(...loose) || plain;
}

/** The key under which spellings of one form count as the same. */
export const spellingKey = (form: string): string => looseSpelling(plainSpelling(form));

export const hasTitlo = (form: string): boolean => titlo.test(form.normalize('NFD'));

export const hasSlavicLetter = (form: string): boolean => slavicLetter.test(form);

export function isPunctuation(form: string): boolean {
  // Every pass over a text asks this of every token, and most begin with a common Cyrillic letter.
  const first = form.charCodeAt(0);
  return (first < 0x400 || first > 0x481) && /^(?:(?!҂)[\p{P}\p{S}\p{M}])+$/u.test(form);
}
