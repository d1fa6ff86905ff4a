import { z } from 'zod';
import { projectsOf, sql, type Viewer } from '#db';
import type { ActionContext } from '#engine';
import { Desk, libraryTools } from '#ideas';
import { defineTool, type Tool, ToolError } from '#models';
import type { Folder } from '../folder.ts';
import { QUESTION_SENT } from '../prompts.ts';
import { experimentTools } from './experiments.ts';
import { fileTools } from './files.ts';
import { ideaTools, listPapers } from './topic.ts';

/** What the tools of one step work with. */
export interface Workplace {
  ctx: ActionContext;
  folder: Folder;
  /** The most that one result may have. */
  tokens: number;
  /** Set by the tool that asks. */
  question: string | null;
}

/** The owner as they are now. A task acts as them for as long as they have access to its topic. */
export async function ownerOf({ db, run }: ActionContext): Promise<Viewer> {
  const owner = await db.row<Viewer>(sql`select id, role from users
    where id = ${run.created_by} and deactivated_at is null`);
  if (owner && (await db.execute(sql`select where ${run.project_id} in (${projectsOf(owner)})`))) return owner;
  throw new Error('The person who started this task no longer has access to its topic.');
}

const askTool = (place: Workplace): Tool =>
  defineTool({
    name: 'ask_researchers',
    description: "Asks the topic's researchers, and waits for their answer, which may take hours.",
    params: z.object({ question: z.string().trim().min(1).max(2000) }),
    async run({ question }) {
      if (place.question !== null) throw new ToolError('Ask one question at a time.');
      place.question = question;
      return QUESTION_SENT;
    },
  });

async function toolsAsOfNow(place: Workplace): Promise<Tool[]> {
  const { ctx, folder, tokens } = place;
  const owner = await ownerOf(ctx);
  const desk = await Desk.open(ctx);
  return [
    listPapers(desk, tokens),
    ...libraryTools(desk, tokens),
    ...ideaTools(desk, owner, tokens),
    ...experimentTools(ctx, owner, tokens),
    ...fileTools(folder, desk.shelf, tokens),
    ...(ctx.run.unattended ? [] : [askTool(place)]),
  ];
}

/** Minutes may pass while the model writes, so each call looks again at what the owner and the topic can reach. */
export async function toolsOf(place: Workplace): Promise<Tool[]> {
  return (await toolsAsOfNow(place)).map((tool, at) => ({
    ...tool,
    run: async (args) => (await toolsAsOfNow(place))[at]!.run(args),
  }));
}
