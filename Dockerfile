FROM node:24-slim
WORKDIR /app
COPY dist/app.js dist/package.json dist/THIRD-PARTY-NOTICES.txt ./
# The image's user "node", by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["node", "app.js"]
