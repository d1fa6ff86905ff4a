import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLatex } from '../../src/latex/index.ts';
import { NO_FACTS } from '../../src/manuscripts/index.ts';
import { looseEnds } from '../../src/review/facts/findings.ts';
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
const THREE_CONDITIONS = {
  'resnet18.test_accuracy.mean': 0.7634,
  'resnet18.test_accuracy.std': 0.0052,
  'resnet18.ece.mean': 0.0871,
  'mixup.test_accuracy.mean': 0.7891,
  'mixup.test_accuracy.std': 0.0031,
  'mixup.test_accuracy.difference': 0.0257,
  'mixup.test_accuracy.percent': 3.366,
  'mixup.val_accuracy.mean': 0.8012,
  'mixup.ece.mean': 0.0412,
  'mixup.ece.difference': -0.0459,
  'mixup.nll.mean': 0.874,
  'label_smoothing.test_accuracy.mean': 0.7712,
  'label_smoothing.test_accuracy.difference': 0.0078,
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
const wrongIn = async (text: string, recorded?: Record<string, number>) =>
  (await check(text, recorded)).filter(({ status }) => status === 'wrong').map((number) => number.text);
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

const AMONG_THREE = lines`
Mixup reaches 78.9\% test accuracy, against 76.3\% for ResNet-18.
Mixup has a validation accuracy of 80.1\%, and a test accuracy of !80.1\%!.
Mixup achieves a top-1 accuracy of !77.1\%!.
Mixup achieves more than the baseline accuracy of 76.3\%.
With mixup, accuracy is !76.3\%!.
The accuracy of label smoothing is !78.9\%!.
The accuracy of label smoothing is 77.1\%.
Accuracy is !76.3\%! for mixup.
Mixup的准确率为!76.3\%!。
Label smoothing gives !79.9\%!.
Accuracy on the held-out split is !81.9\%!.
Accuracy averaged over 3 seeds was !81.9\%!.
Its accuracy reaches a value of !0.819!.
Mixup~\citep{zhang} achieves an accuracy of !81.9\%! in our runs.
Mixup improves accuracy by !0.8! points over ResNet-18.
Mixup improves accuracy by !4.6! points over ResNet-18.
Mixup outperforms label smoothing by 1.8 points.
Mixup reaches an accuracy of 78.9 (0.3), and ResNet-18 one of 76.3 (0.5).
Mixup reaches an accuracy of 78.9\% (95\% CI 78.1--79.7).
Accuracy ranges between 78.6\% and 79.2\% over the seeds.
Mixup improves accuracy while increasing training time by 4.5\%.
The learning rate is multiplied by 0.1 when accuracy stops improving.
A model that is 80\% confident should have an accuracy of 85\%.
It is \result{mixup.test_accuracy.mean}{!1!}, or \result{mixup.test_accuracy.mean}{79} in a hundred.
It gains \result{mixup.test_accuracy.percent}{!337}\%!.
\abstract{We reach !99.1\%! accuracy.}
\begin{tabular}{lr} Method & Top-1 accuracy \\ ResNet-18 & !78.9! \\ Mixup \cite{a} & !81.9! \\ Mixup$^†$ & 82.5 \end{tabular}
\begin{tabular}{lrrr} Method & ECE & Time (h) & FLOPs \\ Ours & !0.874! & 0.7 & 0.82 \end{tabular}
\begin{table}\caption{Test accuracy.}\begin{tabular}{lr} & CIFAR \\ ResNet-18 & !78.9! \\ Mixup & 78.9 \end{tabular}\end{table}
`;

test.for(AMONG_THREE)('tells conditions and metrics apart in: %s', async (text) => {
  const marked = text.split('!').filter((_, at) => at % 2 === 1);
  expect(await wrongIn(text.replaceAll('!', ''), THREE_CONDITIONS)).toEqual(
    marked.map((number) => number.replace(/}?\\/, '')),
  );
});

test('a result that is quoted without digits is unverified', async () => {
  const paper = await readLatex([{ path: 'main.tex', text: '\\result{a.b.mean}{perfect}' }], 'main.tex');
  expect(looseEnds(paper)).toMatchObject([{ kind: 'unverified', text: 'a.b.mean' }]);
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
