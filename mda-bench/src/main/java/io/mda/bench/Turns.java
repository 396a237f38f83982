package io.mda.bench;

import io.mda.linalg.Workspace;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Tells a child JVM when to take a sample, over a connection on the loopback address. Two JVMs that take turns call by call meet the
 * same load on the machine, and never disturb each other.
 */
final class Turns implements Closeable {
    /** Call once, and answer with the time. */
    static final int WARM_UP = 0;

    /** The warm-up is over. This needs no answer. */
    static final int READY = 1;

    /** Take a sample, and answer with its time. */
    static final int SAMPLE = 2;

    private static final int LOOK_MILLIS = 200;

    private final ServerSocket door = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    private @Nullable Socket child;

    Turns() throws IOException {
        door.setSoTimeout(LOOK_MILLIS);
    }

    int port() {
        return door.getLocalPort();
    }

    /** Waits until the child has loaded its case, or has ended. */
    void admit(BooleanSupplier ended) throws IOException {
        while (child == null && !ended.getAsBoolean()) {
            try {
                child = door.accept();
                child.setTcpNoDelay(true);
            } catch (SocketTimeoutException e) {
                Workspace.stopIfInterrupted();
            }
        }
    }

    boolean isReady() {
        return child != null;
    }

    void tell(int step) throws IOException {
        Objects.requireNonNull(child).getOutputStream().write(step);
    }

    /** Waits for the milliseconds of the child's call. */
    double answer() throws IOException {
        return new DataInputStream(Objects.requireNonNull(child).getInputStream()).readDouble();
    }

    @Override
    public void close() throws IOException {
        door.close();
        if (child != null) {
            child.close();
        }
    }

    /** The child's end. It closes with its JVM. */
    static final class Player {
        private final Socket parent;

        Player(int port) throws IOException {
            parent = new Socket(InetAddress.getLoopbackAddress(), port);
            parent.setTcpNoDelay(true);
        }

        /** Waits for the next step, and returns it; -1 once there are no more. */
        int await() throws IOException {
            return parent.getInputStream().read();
        }

        void done(double millis) throws IOException {
            parent.getOutputStream()
                    .write(ByteBuffer.allocate(Double.BYTES).putDouble(millis).array());
        }
    }
}
