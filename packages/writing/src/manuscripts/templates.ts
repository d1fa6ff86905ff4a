import { type Language, type ManuscriptTemplate, PAPER_OUTLINE, type PaperSection } from '#contract';
import { encodeTex } from '#literature';

export const HEADINGS: Record<Language, Record<PaperSection, string>> = {
  en: {
    abstract: 'Abstract',
    introduction: 'Introduction',
    related_work: 'Related Work',
    method: 'Method',
    experimental_setup: 'Experimental Setup',
    results: 'Results',
    conclusion: 'Conclusion',
  },
  zh: {
    abstract: '摘要',
    introduction: '引言',
    related_work: '相关工作',
    method: '方法',
    experimental_setup: '实验设置',
    results: '实验结果',
    conclusion: '结论',
  },
};

const BODY = PAPER_OUTLINE.filter((name) => name !== 'abstract');

export const ABSTRACT_INPUT = '\n\\input{sections/abstract}\n';
export const BODY_INPUTS = BODY.map((name) => `\\input{sections/${name}}`).join('\n');

/** By path from the main file. */
export const emptySections = (language: Language): [string, string][] => [
  ['sections/abstract.tex', '% The abstract.\n'],
  ...BODY.map((name): [string, string] => [
    `sections/${name}.tex`,
    `\\section{${HEADINGS[language][name]}}\n\\label{sec:${name}}\n`,
  ]),
];

export const oneLine = (text: string): string => encodeTex(text.replaceAll(/[\s\p{Cc}]+/gu, ' '));

const LAYOUTS: Record<ManuscriptTemplate, { options: string; page: string; references: string }> = {
  one_column: {
    options: '11pt',
    page: String.raw`\RequirePackage[a4paper,hmargin=3cm,top=2.8cm,bottom=3.2cm]{geometry}
\ifPDFTeX\RequirePackage[sc]{mathpazo}\fi
\linespread{1.05}
\RequirePackage[round]{natbib}

\renewenvironment{abstract}
  {\list{}{\leftmargin=2.5em\rightmargin=\leftmargin}\item\small{\color{accent}\bfseries\abstractname.}\ \ignorespaces}
  {\endlist\medskip}`,
    references: 'plainnat',
  },
  two_column: {
    options: '10pt,twocolumn',
    page: String.raw`\RequirePackage[a4paper,hmargin=1.9cm,top=2.4cm,bottom=2.7cm,columnsep=0.7cm]{geometry}
\ifPDFTeX\RequirePackage{mathptmx}\fi
\RequirePackage[numbers,square,sort&compress]{natbib}

\renewenvironment{abstract}{\section*{\abstractname}\itshape}{\par}`,
    references: 'unsrtnat',
  },
};

const layout = (template: ManuscriptTemplate): string => String.raw`\ProvidesPackage{paper}
\RequirePackage{amsmath,amssymb,iftex,xcolor}
\ifPDFTeX\RequirePackage[T1]{fontenc}\RequirePackage{lmodern}\fi
\definecolor{accent}{HTML}{1F3F77}
${LAYOUTS[template].page}

\RequirePackage{microtype}
\RequirePackage[font=small,labelfont={bf,color=accent},labelsep=period,skip=6pt]{caption}
\captionsetup[table]{position=top}
\RequirePackage[hyphens]{url}
\RequirePackage[colorlinks,allcolors=accent]{hyperref}
\urlstyle{same}
\setlength{\emergencystretch}{2em}
\setlength{\bibsep}{3pt}
\renewcommand{\bibfont}{\small\raggedright}
\renewcommand{\arraystretch}{1.1}
\renewcommand{\topfraction}{0.85}
\renewcommand{\textfraction}{0.1}
\renewcommand{\floatpagefraction}{0.8}
\raggedbottom

\renewcommand{\section}{\@startsection{section}{1}{0pt}{-3ex plus -1ex}{1.3ex}{\large\bfseries\color{accent}\raggedright}}
\renewcommand{\subsection}{\@startsection{subsection}{2}{0pt}{-2.2ex plus -1ex}{0.8ex}{\normalsize\bfseries\raggedright}}
\renewcommand{\paragraph}{\@startsection{paragraph}{4}{0pt}{1.3ex plus 0.5ex}{-0.7em}{\normalsize\bfseries}}

\newcommand{\@affiliation}{}
\newcommand{\affiliation}[1]{\renewcommand{\@affiliation}{#1}}
\renewcommand{\@maketitle}{%
  \begingroup\centering
    {\LARGE\bfseries\@title\par}\vskip 1.3em
    {\large\def\and{\unskip\hskip 1.5em plus 0.5em}\@author\par}\vskip 0.4em
    {\itshape\@affiliation\par}\vskip 0.4em
    {\color{accent}\rule{\textwidth}{0.6pt}\par}
  \endgroup\vskip 1.6em}
`;

export interface TitlePage {
  template: ManuscriptTemplate;
  language: Language;
  title: string;
  authors: string[];
  affiliation: string;
}

/** The texts of a new manuscript, whose main file is `main.tex`. */
export function templateTexts({ template, language, title, authors, affiliation }: TitlePage): Map<string, string> {
  const has_chinese = /\p{sc=Han}/u.test([title, affiliation, ...authors].join(''));
  const chinese = language === 'zh' ? '\\usepackage{ctex}\n' : has_chinese ? '\\usepackage[scheme=plain]{ctex}\n' : '';
  const main = String.raw`\documentclass[${LAYOUTS[template].options}]{article}
${chinese}\usepackage{paper}

\title{${oneLine(title)}}
\author{${authors.map((name) => oneLine(name).replaceAll(/ (?![^$]*\$)/g, '~')).join(' \\and ')}}
\affiliation{${oneLine(affiliation)}}

\begin{document}
\maketitle

\begin{abstract}${ABSTRACT_INPUT}\end{abstract}

${BODY_INPUTS}

\bibliographystyle{${LAYOUTS[template].references}}
\bibliography{library}
\end{document}
`;
  return new Map([['main.tex', main], ['paper.sty', layout(template)], ...emptySections(language)]);
}
