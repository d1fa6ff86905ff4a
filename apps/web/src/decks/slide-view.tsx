// Draws the shapes that the file has, scaled to the width of the page.
import type { CSSProperties, ReactNode } from 'react';
import type { Box, Shape, Slide, TableShape, TextShape } from '#contract';
import {
  CELL_PADDING,
  LIST_INDENT,
  SLIDE_COLORS,
  SLIDE_FONT,
  SLIDE_SIZE,
  type SlideColor,
} from '#contract/slide-theme';
import classes from './decks.module.css';

const JUSTIFY = { top: 'start', middle: 'center', bottom: 'end' };

const scaled = (points: number): string => `${(100 * points) / SLIDE_SIZE.width}cqw`;
const hex = (color: SlideColor): string => `#${SLIDE_COLORS[color]}`;
const placed = ({ x, y, w, h }: Box): CSSProperties => ({
  left: scaled(x),
  top: scaled(y),
  width: scaled(w),
  height: scaled(h),
});

function TextBox({ shape }: { shape: TextShape }): ReactNode {
  const { name, box, paragraphs, size, gap, color, bold, marker, align, valign = 'top' } = shape;
  const Whole = marker ? ({ bullet: 'ul', number: 'ol' } as const)[marker] : 'div';
  const Paragraph = marker ? 'li' : name === 'title' ? 'h2' : 'p';
  const style = {
    ...placed(box),
    gap: scaled(gap),
    paddingLeft: scaled(marker ? LIST_INDENT[marker] : 0),
    color: hex(color),
    fontSize: scaled(size),
    fontWeight: bold ? 700 : 400,
    textAlign: align,
    justifyContent: JUSTIFY[valign],
  };
  return (
    <Whole className={classes.text} style={style}>
      {paragraphs.map((text, at) => (
        <Paragraph key={at}>{text}</Paragraph>
      ))}
    </Whole>
  );
}

function Table({ shape: { box, rows, columns, heights, size } }: { shape: TableShape }): ReactNode {
  const rowOf = (cells: string[], row: number): ReactNode => {
    const Cell = row === 0 ? 'th' : 'td';
    const look = {
      height: scaled(heights[row]!),
      color: hex(row === 0 ? 'bg1' : 'tx1'),
      background: hex(row === 0 ? 'accent1' : row % 2 ? 'bg1' : 'bg2'),
      borderBottom: `1px solid ${hex('accent3')}`,
    };
    return (
      <tr key={row} style={look}>
        {columns.map(({ width, align }, at) => (
          <Cell key={at} style={{ width: scaled(width), textAlign: align, padding: `0 ${scaled(CELL_PADDING.x)}` }}>
            {cells[at]}
          </Cell>
        ))}
      </tr>
    );
  };
  return (
    <table style={{ ...placed(box), fontSize: scaled(size) }}>
      <tbody>{rows.map(rowOf)}</tbody>
    </table>
  );
}

function ShapeView({ shape, figure }: { shape: Shape; figure: string }): ReactNode {
  if (shape.kind === 'text') return <TextBox shape={shape} />;
  if (shape.kind === 'table') return <Table shape={shape} />;
  if (shape.kind === 'figure') return <img src={figure} alt={shape.alt} loading="lazy" style={placed(shape.box)} />;
  return <div style={{ ...placed(shape.box), background: hex(shape.color) }} />;
}

/** `figure` is the address of its image, if it has one. */
export function SlideView({ slide, figure }: { slide: Slide; figure: string }): ReactNode {
  const look = {
    aspectRatio: SLIDE_SIZE.width / SLIDE_SIZE.height,
    background: hex(slide.background),
    fontFamily: `${SLIDE_FONT}, sans-serif`,
  };
  return (
    <div className={classes.slide} style={look}>
      {slide.shapes.map((shape, at) => (
        <ShapeView key={at} shape={shape} figure={figure} />
      ))}
    </div>
  );
}
