export const en = {
  tabs: { label: 'Parts of the manuscript', editor: 'Editor', review: 'Review' },
};
