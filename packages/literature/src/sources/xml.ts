import { decodeXML } from 'entities';
import { XMLParser } from 'fast-xml-parser';
import { z } from 'zod';

/** For arXiv's feeds. The elements named in `lists` come as arrays, however many there are. */
export const feedParser = (...lists: string[]): XMLParser =>
  new XMLParser({
    removeNSPrefix: true,
    ignoreAttributes: (name) => name !== 'term',
    attributeNamePrefix: '',
    parseTagValue: false,
    processEntities: false,
    isArray: (name) => lists.includes(name),
  });

/** Entities are decoded after parsing, so that a document can define none of its own. */
export const Text = z.string().transform((text) => decodeXML(text));
