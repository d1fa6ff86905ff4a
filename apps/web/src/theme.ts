import { createTheme, type CSSVariablesResolver, type MantineColorsTuple } from '@mantine/core';

const shades = (hexes: string): MantineColorsTuple =>
  hexes.split(' ').map((hex) => `#${hex}`) as unknown as MantineColorsTuple;

const CHINESE_FONTS = "'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC'";
const FONT = `'Inter Variable', system-ui, ${CHINESE_FONTS}, sans-serif`;

export const theme = createTheme({
  // Shade 7 of every colour here has a contrast of at least 4.5 to white, as text and as a button.
  colors: {
    brand: shades('f3f4fe e7e9fc d0d4f9 b4baf5 9ba3f2 7e87e8 6269d9 4f55c8 4146ab 353a8a'),
    gray: shades('f9f9fb f2f2f5 e8e8ec dddde3 c9cad2 9c9ea9 6b6d78 555762 3a3b44 1f2026'),
    dark: shades('e6e7eb c2c4cc 9a9da9 6f727d 34363e 2a2c33 1f2026 17181c 111215 0b0c0e'),
    blue: shades('eff6ff deecfe bfdbfe 93c5fd 6cb0fa 3b8cf0 2573dc 1a62c7 1a52a3 1b4480'),
    green: shades('f0faf3 ddf4e4 bbe8c9 8ad7a5 5bc686 30a862 218c4f 187742 175f37 144d2f'),
    yellow: shades('fffaeb fdf1cf fae19d f5cd66 edb73e d99a16 b57808 945c05 7a4a0b 633c0e'),
    orange: shades('fff6ed ffead5 fed5aa fdb877 fb9a4b ee7a1c d35f0c b0470c 913a11 763112'),
    red: shades('fef3f2 fee4e2 fecbc8 fca7a2 f8857f ec5650 d93a35 be2925 9e2320 812220'),
  },
  primaryColor: 'brand',
  primaryShade: 7,
  black: '#1f2026',
  defaultRadius: 'md',
  radius: { md: '0.4375rem', lg: '0.625rem' },
  fontFamily: FONT,
  fontFamilyMonospace: `ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', ${CHINESE_FONTS}, monospace`,
  fontSizes: { xs: '0.75rem', sm: '0.84375rem', md: '0.875rem', lg: '1rem', xl: '1.125rem' },
  headings: {
    fontFamily: FONT,
    fontWeight: '600',
    sizes: {
      h1: { fontSize: '1.375rem', lineHeight: '1.3' },
      h2: { fontSize: '1rem', lineHeight: '1.4' },
      h3: { fontSize: '0.875rem', lineHeight: '1.4' },
      h4: { fontSize: '0.875rem', lineHeight: '1.4' },
    },
  },
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Badge: { defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 500, lts: 0 } },
    Button: { defaultProps: { fw: 500 } },
    Modal: { defaultProps: { centered: true, radius: 'lg', padding: 'lg' }, styles: { title: { fontWeight: 600 } } },
    Menu: { defaultProps: { shadow: 'md', withInitialFocusPlaceholder: false } },
    Paper: { defaultProps: { radius: 'lg' } },
    Tooltip: { defaultProps: { openDelay: 300, fz: 'xs', events: { hover: true, focus: true, touch: false } } },
  },
});

/** Mantine's tinted backgrounds are nearly black in the dark scheme. */
const DARK_TINTS = Object.fromEntries(
  Object.keys(theme.colors!).flatMap((color) => {
    const tint = (share: number): string =>
      `color-mix(in srgb, var(--mantine-color-${color}-5) ${share}%, var(--mantine-color-body))`;
    return [
      [`--mantine-color-${color}-light`, tint(20)],
      [`--mantine-color-${color}-light-hover`, tint(28)],
      [`--mantine-color-${color}-light-color`, `var(--mantine-color-${color}-2)`],
    ];
  }),
);

export const cssVariables: CSSVariablesResolver = ({ colors: { gray, dark, red } }) => ({
  variables: {},
  light: {
    '--line': gray[2],
    '--surface': gray[0],
    '--hover': gray[1],
    '--selected': gray[2],
    '--mantine-color-dimmed': '#62646f',
    '--mantine-color-placeholder': gray[6],
    '--mantine-color-default-border': gray[3],
    '--mantine-color-error': red[7],
  },
  dark: {
    ...DARK_TINTS,
    '--line': dark[5],
    '--surface': dark[8],
    '--hover': dark[6],
    '--selected': dark[5],
    '--mantine-color-placeholder': dark[2],
    '--mantine-color-error': red[4],
  },
});
