// How a model fares against the user's confirmed words.
import type { Measure } from '../../scoring/accuracy';
import type { Trial } from '../../scoring/trial';
import { count, figure, fixed } from '../../core/wording';
import { Panel } from './Panel';
import { Bar } from './Plot';

export const measuresTitle = 'The model against your words';

const measures: [Measure, string][] = [
  ['Whole', 'Whole analysis'],
  ['XPOS', 'Part of speech (XPOS)'],
  ['Morph', 'Ten-place tag'],
  ['Lemma', 'Lemma'],
  ['UPOS', 'UPOS'],
  ['UFeats', 'UD features'],
  ['AllTags', 'All UD tags'],
];

const perCent = (value: number | null | undefined): string =>
  typeof value === 'number' ? `${fixed(value, 1)}%` : '–';

function Further({ evaluation: { MicroF1, hamming, lemmas, confidence, vocabulary, tags } }: Trial) {
  const rows = [
    ['Forms that the model was not trained on', perCent(vocabulary?.oovRate)],
    ['Right analysis among the first five', perCent(confidence?.topFive)],
    ['Errors that lie in the least confident fifth', perCent(confidence?.errorsInLeastConfidentFifth)],
    ['Calibration error, from 0 to 1', fixed(confidence?.calibrationError, 3)],
    ['Micro-F1 over features', perCent(MicroF1)],
    ['Mean Hamming distance of tags', fixed(hamming.mean, 3)],
    ['Mean Levenshtein distance of lemmas', fixed(lemmas.levenshtein.raw, 3)],
    ['Mean Damerau-Levenshtein distance of lemmas', fixed(lemmas.damerauLevenshtein.raw, 3)],
    ['Mean Jaro-Winkler similarity of lemmas', fixed(lemmas.jaroWinkler.raw, 3)],
  ];
  return (
    <details>
      <summary>Further measures</summary>
      <table className="figures">
        <tbody>
          {rows.map(([label, value]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <table className="figures">
        <thead>
          <tr>
            {['UPOS', 'Words', 'Precision', 'Recall', 'F1'].map((label) => (
              <th key={label}>{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tags.UPOS?.tags.map(({ tag, gold, precision, recall, f1 }) => (
            <tr key={tag}>
              <th scope="row">{tag}</th>
              <td>{figure(gold)}</td>
              {[precision, recall, f1].map((value, n) => (
                <td key={n}>{perCent(value)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

/** `method` says which guesses were scored. */
export function Measures({ trial, method }: { trial: Trial; method: string }) {
  const { evaluation, confusions, words } = trial;
  const { vocabulary } = evaluation;
  return (
    <>
      <Panel title={measuresTitle} note={method}>
        <table className="figures">
          <thead>
            <tr>
              <th>Measure</th>
              <th colSpan={2}>Right</th>
              {vocabulary && <th title="Forms that the model was trained on">Known forms</th>}
              {vocabulary && <th>New forms</th>}
            </tr>
          </thead>
          <tbody>
            {measures.map(
              ([measure, label]) =>
                evaluation[measure] !== null && (
                  <tr key={measure}>
                    <th scope="row">{label}</th>
                    <td className="with-bar">
                      <Bar share={evaluation[measure] / 100} />
                    </td>
                    <td>{perCent(evaluation[measure])}</td>
                    {vocabulary && <td>{perCent(vocabulary.known[measure])}</td>}
                    {vocabulary && <td>{perCent(vocabulary.unknown[measure])}</td>}
                  </tr>
                ),
            )}
          </tbody>
        </table>
        <Further {...trial} />
      </Panel>
      <Panel
        title="Commonest confusions"
        note={
          confusions.length > 0
            ? `Where those guesses differ from yours, in ${count(words, 'word')}.`
            : 'There are none.'
        }
      >
        {confusions.length > 0 && (
          <table className="figures confusions">
            <thead>
              <tr>
                <th>Field</th>
                <th>Guessed</th>
                <th>Yours</th>
                <th colSpan={2}>Times</th>
              </tr>
            </thead>
            <tbody>
              {confusions.map(({ field, guessed, confirmed, count: times }, n) => (
                <tr key={n}>
                  <th scope="row">{field}</th>
                  {[guessed, confirmed].map((value) => (
                    <td key={value} className={field === 'Lemma' ? 'slavic' : undefined}>
                      {value}
                    </td>
                  ))}
                  <td className="with-bar">
                    <Bar share={times / confusions[0].count} />
                  </td>
                  <td>{figure(times)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Panel>
    </>
  );
}
