const GREEK =
  `alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi o pi rho varsigma sigma tau upsilon
  varphi chi psi omega`.split(/\s+/);

/** Signs that titles hold and pdfLaTeX's text fonts lack, as maths. */
export const MATHS_SIGNS: Record<string, string> = {
  ...Object.fromEntries(GREEK.map((name, at) => [String.fromCodePoint(0x3b1 + at), name === 'o' ? name : `\\${name}`])),
  Γ: '\\Gamma',
  Δ: '\\Delta',
  Θ: '\\Theta',
  Λ: '\\Lambda',
  Π: '\\Pi',
  Σ: '\\Sigma',
  Φ: '\\Phi',
  Ψ: '\\Psi',
  Ω: '\\Omega',
  '−': '-',
  '≤': '\\leq',
  '≥': '\\geq',
  '≠': '\\neq',
  '≈': '\\approx',
  '∼': '\\sim',
  '∈': '\\in',
  '∞': '\\infty',
  ℓ: '\\ell',
};
