interface Node {
  type: string;
  value?: string;
  data?: object;
  position?: { start: { offset?: number }; end: { offset?: number } };
  children?: Node[];
}

/** A remark plugin that keeps "from $5 to $10" as text: a dollar sign before a digit ends no formula. */
export function remarkPrices(): (tree: Node, file: { toString(): string }) => void {
  return function restore(node, file): void {
    for (const child of node.children ?? []) restore(child, file);
    if (node.type !== 'inlineMath') return;
    const [source, { start, end }] = [file.toString(), node.position!];
    if (/\d/.test(source.charAt(end.offset!))) {
      Object.assign(node, { type: 'text', value: source.slice(start.offset, end.offset), data: undefined });
    }
  };
}
