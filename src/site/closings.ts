import type { Publication } from "../schema/resolved";

interface Closable {
  jobs: Publication[];
  navigation: { notice?: Pick<Publication, "closesAt"> };
}

/** The instants at which pages change with no build: a vacancy or the notice has then had its last day. */
export const closingsOf = ({ jobs, navigation }: Closable): number[] =>
  [...jobs, navigation.notice].flatMap((part) => part?.closesAt ?? []);

/** The content as it is at `now`. A closed job is marked, since it keeps its page, and a closed notice is gone. */
export function asOf<Content extends Closable>(content: Content, now: number): Content {
  const hasClosed = (part?: Pick<Publication, "closesAt">): boolean => !!part?.closesAt && part.closesAt <= now;
  const { jobs, navigation } = content;
  return {
    ...content,
    jobs: jobs.map((job) => (hasClosed(job) ? { ...job, closed: true } : job)),
    navigation: hasClosed(navigation.notice) ? { ...navigation, notice: undefined } : navigation,
  };
}
