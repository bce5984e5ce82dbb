# The dashboard for a server or a Hugging Face Space. docs/hosting.md has the steps.
FROM python:3.11-slim

WORKDIR /opt/source
COPY pyproject.toml README.md ./
COPY .streamlit/config.toml .streamlit/
COPY analytics analytics
COPY dashboard dashboard
COPY db db
RUN python -m pip install --no-cache-dir . \
    && useradd --create-home --uid 1000 odds

# A Space runs as this user, whatever the image says.
USER 1000
WORKDIR /home/odds

# numba loads a kernel only on the kind of processor that it was compiled for, and an image is built
# on one machine to run on another. "generic" suits them all, and spares each start the compiling,
# but the kernels run slower. If you build on the machine that serves, you may take it out.
ENV NUMBA_CPU_NAME=generic \
    NUMBA_CACHE_DIR=/home/odds/kernels \
    TABLETOP_ODDS_STORE=/home/odds/odds.duckdb
RUN python -c "from dashboard.server import kernels; kernels.compile_all()" \
    && tabletop-odds build

# A club's games come last, so that new ones rebuild little. The brackets let the folder be absent;
# COPY then needs something else to copy, and a README is no dataset.
COPY --chown=1000 README.md game[s] games/
ENV TABLETOP_ODDS_DATASETS=/home/odds/games
RUN tabletop-odds build

# With these two, glibc gives freed memory back at once, which lowers the peak.
ENV MALLOC_ARENA_MAX=1 \
    MALLOC_MMAP_THRESHOLD_=1000000
ENV PORT=7860 \
    STREAMLIT_SERVER_HEADLESS=true
EXPOSE 7860
HEALTHCHECK --start-period=60s CMD ["python", "-m", "dashboard.server.health"]
# With exec, the server takes the shell's place, and so gets the signal to stop.
CMD ["sh", "-c", "exec tabletop-odds serve --address 0.0.0.0 --port \"$PORT\""]
