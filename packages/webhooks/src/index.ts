export { Courier } from './courier.ts';
export { deliveryRetention, listDeliveries, redeliver, sendTest } from './deliveries.ts';
export { addWebhook, changeWebhook, deleteWebhook, listWebhooks, rotateSecret, showWebhook } from './settings.ts';
