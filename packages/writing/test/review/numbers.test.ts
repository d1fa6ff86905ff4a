import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLatex } from '../../src/latex/index.ts';
import { NO_FACTS } from '../../src/manuscripts/index.ts';
import { checkNumbers } from '../../src/review/facts/numbers.ts';

const RECORDED = {
  'baseline.val_accuracy.mean': 0.8417,
  'baseline.val_accuracy.std': 0.0061,
  'baseline.loss.mean': 0.5184,
  'baseline.latency_ms.mean': 248.3,
  'with_dropout.val_accuracy.mean': 0.8729,
  'with_dropout.val_accuracy.std': 0.0038,
  'with_dropout.val_accuracy.difference': 0.0312,
  'with_dropout.loss.mean': 0.4121,
  'with_dropout.loss.difference': -0.1063,
  'with_dropout.latency_ms.mean': 124.6,
};

async function check(text: string, recorded: Record<string, number> = RECORDED) {
  const results = Object.entries(recorded).map(([name, value]) => ({
    name,
    value,
    text: value.toPrecision(4),
    meaning: '',
  }));
  const { numbers } = await readLatex([{ path: 'main.tex', text }], 'main.tex');
  return checkNumbers(numbers, { ...NO_FACTS, results });
}
const wrongIn = async (text: string) =>
  (await check(text)).filter(({ status }) => status === 'wrong').map((number) => number.text);
const lines = ({ raw }: TemplateStringsArray) => raw[0].trim().split('\n');

const HONEST = lines`
Accuracy is 0.87, or 87\%, or 87.29\%, and its standard deviation is 0.004.
We reach roughly 85\% accuracy, and over 80\% on every seed.
The loss drops by 0.11, a reduction of 20.5\%.
Latency halves, from 248 ms to 125 ms, which is $2.0\times$ faster.
The error rate falls from 15.8\% to 12.7\%.
Accuracy peaks at epoch 12 and is flat after 40.5 epochs.
With a dropout rate of 0.3 the accuracy is 87.3\%.
We sweep the learning rate over $\{0.1, 0.03, 0.001\}$ and pick the best accuracy.
Accuracy is highest at $\lambda=0.25$, with $\beta_2 = 0.999$ and temperature 0.7.
The total loss is the task loss plus 0.5 times the auxiliary loss.
We weight the auxiliary loss by 0.01.
We split the data 80\%/10\%/10\% and report validation accuracy.
We corrupt 30\% of the labels and measure accuracy again.
Accuracy stays high even with 40\% label noise.
Accuracy is measured after pruning to 50\% sparsity.
Chance accuracy is 25\%.
A random guess would have an accuracy of 10\%.
The gain in accuracy is significant ($t(4) = 7.52$, $p = 0.002$).
Table 2 and Sections 3.1 and 4.2 give the accuracy on CIFAR-100 and SQuAD 2.0.
Accuracy was measured with PyTorch 2.4 and CUDA 12.1 on 4 GPUs with 40 GB, in 3.5 hours.
In 2019, Li et al.~\cite{li} reported an accuracy of 91.2\%.
Our accuracy of 87.3\% is below the 93.0\% of \citet{li}.
Unlike ours, BERT~\cite{bert} reaches an accuracy of 80.5\%.
Prior work reports accuracies between 70.1\% and 75.4\%.
The model has 1.3B parameters and a loss of 0.412.
We report top-1 accuracy on 5,000 images of 224 pixels.
Its F1 score is 0.66.
准确率从84.2\%提高到87.3\%，学习率为0.001。
\begin{tabular}{lrr} Dropout & Layers & Accuracy \\ 0.1 & 12 & 87.3 \\ \end{tabular}
\begin{tabular}{lrr} Method & Accuracy & F1 \\ Baseline & 84.2 & 61.0 \\ With dropout & 87.3 (+3.1) & 66.5 \\ \end{tabular}
\begin{table}\caption{Hyperparameters.}\begin{tabular}{lr} Name & Value \\ Loss weight & 0.5 \\ Momentum & 0.9 \end{tabular}\end{table}
`;

test.for(HONEST)('accuses nothing in: %s', async (text) => {
  expect(await wrongIn(text)).toEqual([]);
});

/** The number between `!` marks is the wrong one. */
const ALTERED = lines`
Accuracy is !87.2\%!, cut off instead of rounded.
The validation accuracy reaches !0.91!.
We obtain !89.3\%!, well above the baseline.
Dropout reaches !88.3\%! accuracy.
With dropout !0.893! accuracy is reached.
Accuracy improves by !5! points.
Accuracy improves by !4.5\%! over the baseline.
The loss is !0.873!.
Latency falls to !110! ms.
It is $87.3 \pm !0.1!$ in accuracy.
Compared with BERT~\cite{bert}, our model reaches an accuracy of !90.1\%!.
Following \citet{li}, we measure accuracy and obtain !90.1\%!.
Our method achieves an accuracy of !90.1\%! on SQuAD~\cite{squad}.
The baseline has an accuracy of !87.3\%!.
We measure (accuracy = !0.95!).
准确率达到!92.1\%!。
It is \result{with_dropout.val_accuracy.mean}{!0.842!}.
It is \result{with_dropout.loss.difference}{!0.106!}.
\[ a = 0.5 + \result{baseline.loss.mean}{!0.418!} \]
It is \result{nothing.such.mean}{!0.873!}.
\begin{tabular}{lr} Method & Acc. \\ Ours & !88.0! \\ \end{tabular}
\begin{tabular}{lrr} & Baseline & With dropout \\ Loss & 0.518 & !0.518! \\ \end{tabular}
`;

test.for(ALTERED)('finds the fault in: %s', async (text) => {
  expect(await wrongIn(text.replaceAll('!', ''))).toEqual([text.split('!')[1].replace('\\', '')]);
});

test('any rounding of a result agrees, and none that is off in its last digit', async () => {
  const value = fc.integer({ min: 1001, max: 9899 }).map((digits) => digits / 10_000 + 0.000_03);
  const property = fc.asyncProperty(
    value,
    fc.integer({ min: 1, max: 2 }),
    fc.boolean(),
    async (mean, decimals, percent) => {
      const [scale, digits, sign] = percent ? [100, decimals, '\\%'] : [1, decimals + 2, ''];
      const statusOf = async (off: number) =>
        (
          await check(`Accuracy is ${(mean * scale + off * 10 ** -digits).toFixed(digits)}${sign}.`, {
            'ours.accuracy.mean': mean,
          })
        )[0].status;
      expect([await statusOf(0), await statusOf(2), await statusOf(-2)]).toEqual(['correct', 'wrong', 'wrong']);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
