import { MATHS_SIGNS } from '#literature';

export const STYLE_FILE = 'astrolabe.sty';

const declare = ([sign, maths]: [string, string]): string =>
  `  \\astrolabe@sign{${sign}}{${sign.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}}{${maths}}`;

/** Travels with a manuscript, so that its export compiles anywhere. */
export const STYLE = String.raw`\ProvidesPackage{astrolabe}
\RequirePackage{booktabs,graphicx,iftex,xcolor}
\@ifpackageloaded{cleveref}{}{\RequirePackage{amsmath}}
\@ifundefined{mathbb}{\RequirePackage{amsfonts}}{}
\AtBeginDocument{\providecommand{\citep}{\cite}\providecommand{\citet}{\cite}}

% \result{name}{value} prints the value. The name says which recorded result it is.
\DeclareRobustCommand{\result}[2]{\@ifnextchar-\astrolabe@minus\relax#2\relax}
\def\astrolabe@minus-{\ensuremath{-}}

% Marks what a draft could not back with a fact.
\DeclareRobustCommand{\unverified}[1]{\textcolor{red}{\textbf{[?\,#1]}}}

% A title or a name may hold any letter. One that the fonts lack is a warning, not an error.
\ifPDFTeX
  \ProvideTextCommandDefault{\k}[1]{\c{#1}}
  \def\TextSymbolUnavailable#1{\@ifundefined{T1\string#1}{?}{{\fontencoding{T1}\fontfamily{lmr}\selectfont#1}}}
  \def\UTFviii@undefined@err#1{\PackageWarning{astrolabe}{A character is not in the fonts, and is printed as ?}?}
  \def\astrolabe@sign#1#2#3{\@ifundefined{u8:\detokenize{#1}}{\DeclareUnicodeCharacter{#2}{\ensuremath{#3}}}{}}
${Object.entries(MATHS_SIGNS).map(declare).join('\n')}
\fi
`;
