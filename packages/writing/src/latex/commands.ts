/** natbib, biblatex, apacite and ACL's: any command with "cite" in its name, but those that set a style. csquotes' too. */
export const CITE =
  /^(?!.*(?:style|font|text$|color|alias$|format|delim|indextrue|indexfalse|Command))(?:[a-zA-Z]*(?:[cC]ite[a-zA-Z]*|cquote)|bibentry)$/;
/** Any other may be the author's own, whose definition then says what is cited. */
export const STANDARD_CITE = /^(?:no|paren|text|auto|foot|new|short)?cite(?:[pt]|al[pt])?$/i;
/** biblatex's `\cites{a}{b}`. */
export const MULTI_CITE = /[cC]ites$/;
/** A volume or a language comes first. */
export const KEY_IS_SECOND = /[vV]olcites?$|^(?:foreign|hyphen|hybrid)\w*cquote$/;
export const REF =
  /^(?:[cCvV]?(?:page)?ref|eqref|[aA]utoref|autopageref|[nN]ameref|name[cC]ref|labelcref|subref|[cC]refrange)$/;
export const INPUT = /^(?:input|include|subfile|(?:sub)?(?:import|inputfrom|includefrom))$/;

export const HEADINGS = ['part', 'chapter', 'section', 'subsection', 'subsubsection', 'paragraph', 'subparagraph'];
export const TABLE = /^(?:tabular[*xy]?|longtable|tblr|NiceTabular)$/;
export const FLOAT = /^(?:wrap|sideways)?table\*?$/;
export const FORMULA = /^(?:equation|align|alignat|flalign|gather|multline|eqnarray|displaymath)\*?$/;
/** Their numbers are coordinates and code. */
export const DRAWING = /^(?:tikzpicture|picture|pgfpicture|forest|algorithmic|CCSXML)$/;

function counts(byCount: Record<number, string>): Map<string, number> {
  return new Map(Object.entries(byCount).flatMap(([count, names]) => names.split(/\s+/).map((name) => [name, +count])));
}

/** How many of a command's arguments are not text. */
export const SETTINGS = counts({
  0: 'item makecell shortstack toprule midrule bottomrule addlinespace linebreak pagebreak printbibliography',
  1: `vspace hspace color textcolor colorbox rowcolor cellcolor scalebox rotatebox raisebox parbox adjustbox cline
    cmidrule bibliographystyle pagestyle thispagestyle RequirePackage documentclass captionsetup hypersetup
    author affiliation address email institute date thanks phantom hphantom vphantom ding linespread setcitestyle
    lstinputlisting verbatiminput lstset tikzset pgfplotsset sisetup newlength newcounter stepcounter refstepcounter
    index hyperlink hypertarget arrayrulecolor enlargethispage noalign todo`,
  2: `setlength addtolength setcounter addtocounter resizebox rule multirow fontsize fcolorbox inputminted
    DeclareMathOperator newcolumntype newtheorem`,
  3: 'definecolor specialrule rowcolors addcontentsline newenvironment renewenvironment',
});

/** How many arguments follow `\begin{name}`. */
export const ENVIRONMENT_SETTINGS = counts({
  1: 'tabular longtable tblr NiceTabular array minipage subfigure subtable multicols adjustbox thebibliography alignat',
  2: 'tabular* tabularx tabulary wrapfigure wraptable',
});

/** They only style their argument, in formulas too. */
export const STYLE =
  /^(?:text(?:bf|it|rm|sf|tt|sc|normal)?|math(?:bf|it|rm|sf|tt)|bm|boldsymbol|emph|u(?:nder)?line|mbox|ensuremath|num)$/;

export const SYMBOLS = new Map(
  Object.entries({
    pm: '±',
    textpm: '±',
    times: '×',
    texttimes: '×',
    cdot: '·',
    sim: '∼',
    approx: '≈',
    le: '≤',
    leq: '≤',
    ge: '≥',
    geq: '≥',
    to: '→',
    rightarrow: '→',
    uparrow: '↑',
    downarrow: '↓',
    textminus: '−',
    percent: '%',
    S: '§',
    ldots: '…',
    dots: '…',
    LaTeX: 'LaTeX',
    TeX: 'TeX',
    eg: 'e.g.',
    ie: 'i.e.',
    etal: 'et al.',
    quad: ' ',
    qquad: ' ',
    newline: ' ',
  }),
);
export const LETTER = /^(?:[oOlLij]|ss|aa|AA|ae|AE|oe|OE|text(?:[a-z]{5,}))$/;
export const ACCENT = /^[`'^~=."uvHcdbkrt]$/;
/** TeX's own, whose length follows without braces. */
export const GLUE = /^(?:[vhm]skip|kern|tabcolsep|looseness|baselineskip|parskip|itemsep|arraycolsep)$/;
