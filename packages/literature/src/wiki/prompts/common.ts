/** Sets material apart from instructions. Nothing within can close the tag. */
export function tagged(tag: string, text: string | null | undefined): string {
  return text ? `<${tag}>\n${text.replaceAll(new RegExp(`</\\s*${tag}`, 'gi'), `<\\/${tag}`)}\n</${tag}>` : '';
}

export const paragraphs = (...parts: string[]): string => parts.filter(Boolean).join('\n\n');
