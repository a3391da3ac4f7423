/** Answers what the editor asks of GitHub to read these files and propose a change. Returns what it was sent. */
export async function mockGitHub(context, files) {
  const sent = { tokens: new Set(), commits: [], pullRequests: [] };
  const paths = Object.keys(files);
  const now = new Date().toISOString();
  const head = { oid: "head", message: "", committedDate: now, author: { name: "Kari", email: "kari@example.no" } };
  const ref = { target: { oid: "head", history: { nodes: [head] } } };

  function graphql({ query, variables }) {
    if (query.includes("createCommitOnBranch")) sent.commits.push(variables.input);
    const blobs = [...query.matchAll(/(\w+): object\(oid: "(\d+)"\)/g)];
    const repository = {
      id: "repository",
      defaultBranchRef: { name: "main" },
      ref,
      ...Object.fromEntries([...query.matchAll(/(\w+):\s+ref\(/g)].map(([, alias]) => [alias, ref])),
      ...Object.fromEntries(blobs.map(([, alias, index]) => [alias, { text: String(files[paths[index]]) }])),
    };
    return { data: { repository, fork: repository, base: repository, createCommitOnBranch: { commit: head } } };
  }

  await context.route("https://api.github.com/**", (route) => {
    const request = route.request();
    const { pathname } = new URL(request.url());
    const answer = (json) => route.fulfill({ json });
    sent.tokens.add(request.headers().authorization);
    if (pathname === "/graphql") return answer(graphql(request.postDataJSON()));
    if (pathname === "/user") return answer({ id: 1, login: "kari", name: "Kari" });
    if (pathname.includes("/git/trees/"))
      return answer({ tree: paths.map((path, index) => ({ type: "blob", path, sha: String(index), size: 1 })) });
    if (pathname.endsWith("/pulls")) sent.pullRequests.push({ pathname, ...request.postDataJSON() });
    return answer({ number: 1, created_at: now, updated_at: now });
  });
  return sent;
}
