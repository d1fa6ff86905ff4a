import { createElement } from 'react';
import { setOverlay } from '../frame/overlay.ts';
import { ConfirmDialog, type Question } from './confirm-dialog.tsx';

export const confirm = (question: Question): void => setOverlay(createElement(ConfirmDialog, question));
