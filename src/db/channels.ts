export const channelNames = ["mail", "on-call", "chat", "receipt"] as const;

export type ChannelName = (typeof channelNames)[number];
